<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

use Cowtrace\Fix\Remedy;

/** What a program costs without and with a patch. */
final class Gain
{
    /** A peak has changed if it has by both of these. Longer code alone moves it a little. */
    private const PEAK_SHARE = 0.02;
    private const PEAK_BYTES = 64 * 1024;
    /** The user's own patch has to remove one of these of the copies. */
    private const COPIES_SHARE = 0.01;
    private const COPIES_BYTES = 1024 * 1024;

    /**
     * @param array{int, int} $copied bytes before and after, derived values included
     * @param array{int, int} $peak
     */
    public function __construct(
        public readonly array $copied,
        public readonly array $peak,
        public readonly ?Timing $timing = null,
    ) {
    }

    public static function between(Trace $before, Trace $after): self
    {
        return new self([$before->copiedBytes(), $after->copiedBytes()], [$before->peakBytes(), $after->peakBytes()]);
    }

    public function timed(Timing $timing): self
    {
        return new self($this->copied, $this->peak, $timing);
    }

    /** -1 if the peak is measurably lower, 1 if it is higher, else 0. */
    public function peakDirection(): int
    {
        $change = $this->peak[1] - $this->peak[0];
        return abs($change) > max(self::PEAK_BYTES, self::PEAK_SHARE * $this->peak[0]) ? $change <=> 0 : 0;
    }

    /** Whether most of what the remedy was about is gone from the whole program, and has not just moved. */
    public function fulfils(?Remedy $remedy): bool
    {
        $uncopied = $this->copied[0] - $this->copied[1];
        return match (true) {
            $remedy === null => $uncopied > min(self::COPIES_BYTES, self::COPIES_SHARE * $this->copied[0])
                || $this->peakDirection() < 0 || $this->timing?->direction() === -1,
            $remedy->savesMemory => $this->peak[0] - $this->peak[1] > $remedy->bytes / 2 || $this->peakDirection() < 0,
            default => $uncopied > 0 && $uncopied >= $remedy->bytes / 2,
        };
    }
}
