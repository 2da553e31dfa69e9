<?php

declare(strict_types=1);

namespace Cowtrace\Fix;

use Cowtrace\Report\SiteList;
use Cowtrace\Report\Verdict;

/** What a site or a finding of a report says should be done, and what is at stake. */
final class Remedy
{
    /**
     * @param array<string, mixed> $operands by role, as in the report
     * @param array<string, string> $conditions their words, by code
     * @param int $bytes what the site copied, or what the finding would save
     */
    public function __construct(
        public readonly string $id,
        public readonly string $file,
        public readonly int $line,
        public readonly array $operands = [],
        public readonly array $conditions = [],
        public readonly ?string $via = null,
        public readonly int $bytes = 0,
        public readonly float $seconds = 0,
        public readonly bool $savesMemory = false,
    ) {
    }

    /**
     * The sites' remedies in the summary's order, and then the findings'.
     *
     * @param array<string, mixed> $report
     * @return list<self>
     */
    public static function allIn(array $report): array
    {
        $sites = [];
        foreach (Verdict::of($report)['ranking'] ?? [] as ['list' => $list, 'index' => $index]) {
            $sites[] = $report[$list][$index];
        }
        $rows = [
            ...$sites ?: [...SiteList::Copies->in($report), ...SiteList::Derived->in($report)],
            ...$report['memory']['findings'] ?? [],
        ];
        return array_values(array_filter(array_map(self::of(...), $rows)));
    }

    /** @param array<string, mixed> $row a site or a finding */
    public static function of(array $row): ?self
    {
        $remedy = $row['remedy'] ?? null;
        $place = Operand::read($row['charged_from'] ?? $row);
        $place = $place->file === null ? Operand::read($remedy['operands']['statement'] ?? null) : $place;
        if (!is_string($remedy['id'] ?? null) || !is_array($remedy['conditions'] ?? null)) {
            return null;
        }
        return $place->file === null || $place->line === null ? null : new self(
            $remedy['id'],
            $place->file,
            $place->line,
            (array) ($remedy['operands'] ?? []),
            self::conditions($remedy['conditions'], (array) ($remedy['condition_texts'] ?? [])),
            $row['via'] ?? null,
            (int) $row['bytes'],
            (float) ($row['estimated_seconds'] ?? 0),
            !isset($row['estimated_seconds']),
        );
    }

    public function operand(string $role): Operand
    {
        return Operand::read($this->operands[$role] ?? null);
    }

    /** @return list<Operand> */
    public function several(string $role): array
    {
        return array_values(array_map(Operand::read(...), (array) ($this->operands[$role] ?? [])));
    }

    /**
     * @param array<mixed> $codes
     * @param array<mixed> $texts
     * @return array<string, string>
     */
    private static function conditions(array $codes, array $texts): array
    {
        $conditions = [];
        foreach ($codes as $index => $code) {
            $code = is_string($code) ? $code : 'unknown';
            $conditions[$code] = is_string($texts[$index] ?? null) ? $texts[$index] : strtr($code, '-', ' ');
        }
        return $conditions;
    }
}
