<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** A report's two lists of sites, by their keys. */
enum SiteList: string
{
    case Copies = 'sites';
    case Derived = 'derived';

    /** @return list<self> what a budget or an export counts */
    public static function counted(bool $derived): array
    {
        return $derived ? self::cases() : [self::Copies];
    }

    /**
     * @param array<string, mixed> $report
     * @return list<array<string, mixed>>
     */
    public function in(array $report): array
    {
        return $report[$this->value] ?? [];
    }

    /** @return array<string, string> the total that each figure of a site is in */
    public function totalKeys(): array
    {
        return array_combine(['count', 'bytes', 'estimated_seconds'], match ($this) {
            self::Copies => ['copies', 'bytes', 'estimated_seconds'],
            self::Derived => ['derived_copies', 'derived_bytes', 'derived_seconds'],
        });
    }

    /**
     * @param array<string, mixed> $report
     * @return ?array{count: int, bytes: int, estimated_seconds: float} null if the run did not measure the list
     */
    public function total(array $report): ?array
    {
        [$count, $bytes, $seconds] = array_map(
            static fn (string $key): mixed => $report['totals'][$key] ?? null,
            array_values($this->totalKeys())
        );
        return isset($report[$this->value], $count, $bytes, $seconds)
            ? ['count' => $count, 'bytes' => $bytes, 'estimated_seconds' => $seconds]
            : null;
    }

    /**
     * @param array<string, mixed> $report
     * @return array{count: int, bytes: int, seconds: float} what is in the totals but at no site of the list
     */
    public function unlisted(array $report): array
    {
        $rest = fn (string $figure): int|float
            => max(0, ($this->total($report)[$figure] ?? 0) - array_sum(array_column($this->in($report), $figure)));
        return [
            'count' => (int) ($this === self::Copies ? $report['totals']['dropped_copies'] : $rest('count')),
            'bytes' => (int) ($this === self::Copies ? $report['totals']['dropped_bytes'] : $rest('bytes')),
            'seconds' => $rest('estimated_seconds'),
        ];
    }
}
