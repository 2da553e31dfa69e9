<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The requests of many reports, added up by label. */
final class LabelTable
{
    private const MAX_LABELS = 200;
    /** Which labels are the costliest is known only at the end, so more than are listed are kept until then. */
    private const MAX_KEPT = 10_000;
    private const COUNTS = ['requests', 'cpu_seconds', 'copies', 'bytes', 'avoidable_seconds'];

    /** @var array<string, array<string, mixed>> */
    private array $rows = [];
    /** @var ?array<string, mixed> the labels that have no row of their own */
    private ?array $others = null;

    /** @param array<string, mixed> $report */
    public function add(array $report): void
    {
        foreach (self::rowsOf($report) as $row) {
            if ($row['others'] ?? false) {
                $this->others = self::join($this->others, $row);
            } else {
                $key = serialize($row['label']);
                $this->rows[$key] = self::join($this->rows[$key] ?? null, $row);
            }
        }
        if (count($this->rows) > self::MAX_KEPT) {
            $this->keep(intdiv(self::MAX_KEPT, 2));
        }
    }

    /** @return list<array<string, mixed>> most CPU time first; none if no report had a label */
    public function rows(): array
    {
        $this->keep(self::MAX_LABELS);
        $others = $this->others === null ? [] : [['label' => null, 'others' => true] + $this->others];
        return array_keys($this->rows) === [serialize(null)] && $others === []
            ? []
            : [...array_values($this->rows), ...$others];
    }

    /**
     * @param array<string, mixed> $report
     * @return list<array<string, mixed>>
     */
    public static function rowsOf(array $report): array
    {
        if (($report['labels'] ?? []) !== []) {
            return $report['labels'];
        }
        // The same sites as the verdict counts: cow_site_is_avoidable().
        $avoidable = 0.0;
        foreach (['sites' => true, 'derived' => false] as $list => $counts) {
            foreach ($report[$list] ?? [] as $site) {
                $worth = ($counts || ($site['repeated'] ?? false)) && !($site['needed'] ?? false);
                $avoidable += $worth ? $site['estimated_seconds'] : 0;
            }
        }
        ['run' => $run, 'totals' => $totals] = $report;
        return [[
            'label' => $run['label'], 'requests' => $run['requests'], 'cpu_seconds' => $run['cpu_seconds'] ?? null,
            'copies' => $totals['copies'], 'bytes' => $totals['bytes'], 'avoidable_seconds' => $avoidable,
            'peak_bytes' => $run['peak_bytes'] ?? null,
        ]];
    }

    private function keep(int $most): void
    {
        uasort($this->rows, static fn (array $a, array $b): int
            => [$b['cpu_seconds'] ?? 0, $b['bytes']] <=> [$a['cpu_seconds'] ?? 0, $a['bytes']]
                ?: strcmp((string) $a['label'], (string) $b['label']));
        foreach (array_splice($this->rows, $most) as $row) {
            $this->others = self::join($this->others, $row);
        }
    }

    /**
     * @param ?array<string, mixed> $a
     * @param array<string, mixed> $b
     * @return array<string, mixed>
     */
    private static function join(?array $a, array $b): array
    {
        if ($a === null) {
            return $b;
        }
        $a['peak_bytes'] = isset($a['peak_bytes'], $b['peak_bytes']) ? max($a['peak_bytes'], $b['peak_bytes']) : null;
        return Sum::of($a, $b, self::COUNTS);
    }
}
