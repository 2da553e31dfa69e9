<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/** A number with the extension's words for it, so that the page's script formats nothing. */
final class Figure implements \JsonSerializable
{
    private function __construct(
        public readonly int|float $value,
        public readonly string $text,
        public readonly ?string $share,
    ) {
    }

    /**
     * @param 'bytes'|'count'|'seconds' $unit
     * @param int|float|null $whole what the share is of, where that was measured
     * @return ($value is null ? null : self) null stands for "not measured"
     */
    public static function of(string $unit, int|float|null $value, int|float|null $whole = null): ?self
    {
        if ($value === null) {
            return null;
        }
        $share = $whole > 0 && $value > 0 ? cowtrace_format('share', min(1, $value / $whole)) : null;
        return new self($value, cowtrace_format($unit, $value), $share);
    }

    /** @return array{int|float, string, ?string} */
    public function jsonSerialize(): array
    {
        return [$this->value, $this->text, $this->share];
    }
}
