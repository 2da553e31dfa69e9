<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** What an untraced run has done, as far as a trial looks. */
final class Behaviour
{
    public const LOG = 'errors';

    private const PARTS = ['output' => 'the output', self::LOG => 'the errors', 'error-output' => 'the error output'];
    private const TIME_STAMP = '/^\[\d\d-\w{3}-\d{4} [^]]*\] /';

    /** @param array<string, ?string> $files a digest of each file that is compared; null if it was not written */
    public function __construct(public readonly Run $run, public readonly array $files)
    {
    }

    /** Whether there is anything to compare but the exit status. */
    public function showsSomething(): bool
    {
        return $this->run->printed > 0 || $this->files !== [];
    }

    /**
     * The first thing that is different, such as "the output (line 3)".
     *
     * @param list<string> $patched files whose lines may have moved, which shows in a warning or a backtrace
     */
    public function differenceFrom(self $other, array $patched = []): ?string
    {
        $names = implode('|', array_map(static fn (string $path): string => preg_quote($path, '/'), $patched));
        $lineNumber = $patched === [] ? [] : ["/(?:$names)(?: on line |:|\\()\\K\\d+/"];
        foreach (self::PARTS as $name => $words) {
            $ignored = $name === self::LOG ? [self::TIME_STAMP, ...$lineNumber] : $lineNumber;
            $line = self::firstDifference("{$this->run->folder}/$name", "{$other->run->folder}/$name", $ignored);
            if ($line !== null) {
                return $name === self::LOG ? $words : "$words (line $line)";
            }
        }
        [$own, $others] = [$this->run->ending, $other->run->ending];
        if ([$own->status, $own->signal] !== [$others->status, $others->signal]) {
            return 'the exit status';
        }
        $file = array_key_first(array_diff_assoc($this->files, $other->files));
        return $file === null ? null : "the file $file";
    }

    /** @param list<string> $ignored patterns */
    private static function firstDifference(string $one, string $other, array $ignored): ?int
    {
        if (@hash_file('xxh128', $one) === @hash_file('xxh128', $other)) {
            return null;
        }
        [$first, $second] = [@fopen($one, 'r'), @fopen($other, 'r')];
        for ($number = 1; $first && $second; $number++) {
            $lines = [(string) fgets($first), (string) fgets($second)];
            if ($lines === ['', '']) {
                return null;
            }
            if ($lines[0] !== $lines[1] && count(array_unique(preg_replace($ignored, '', $lines))) !== 1) {
                break;
            }
        }
        return $number;
    }
}
