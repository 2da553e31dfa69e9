<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** One site before and after. It is missing from at most one side. */
final class Change
{
    /**
     * @param ?array<string, mixed> $before
     * @param ?array<string, mixed> $after
     */
    public function __construct(public readonly ?array $before, public readonly ?array $after)
    {
    }

    public function bytes(): int
    {
        return ($this->after['bytes'] ?? 0) - ($this->before['bytes'] ?? 0);
    }

    public function direction(): Direction
    {
        if ($this->before === null || $this->after === null) {
            return $this->before === null ? Direction::Came : Direction::Went;
        }
        return match ($this->bytes() <=> 0 ?: $this->after['count'] <=> $this->before['count']) {
            1 => Direction::Grew,
            -1 => Direction::Shrank,
            0 => Direction::Unchanged,
        };
    }
}
