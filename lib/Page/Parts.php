<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The parts that a report is the sum of: a run's processes, and requests by their label.
 *
 * @phpstan-import-type Report from Shapes
 */
final class Parts
{
    /** @param Report $report */
    public function __construct(private readonly array $report, private readonly Files $files)
    {
    }

    /** @return list<array<string, mixed>> */
    public function labels(): array
    {
        return array_map(fn (array $row): array => [
            'name' => $row['label'] ?? (($row['others'] ?? false) ? '(all other labels)' : '(no label)'),
            'requests' => Figure::of('count', $row['requests']),
            'each' => Figure::of(
                'seconds',
                $row['cpu_seconds'] === null ? null : $row['cpu_seconds'] / max(1, $row['requests'])
            ),
            'avoidable' => Figure::of('seconds', $row['avoidable_seconds'], $row['cpu_seconds']),
        ] + $this->costs($row), $this->report['labels'] ?? []);
    }

    /** @return list<array<string, mixed>> none for a run of one process */
    public function processes(): array
    {
        $rows = $this->report['processes'] ?? [];
        return count($rows) < 2 ? [] : array_map(fn (array $row, int $index): array => [
            'name' => '#' . ($index + 1) . ' '
                . ($row['script'] ? $this->files->path(['file' => $row['script'], 'line' => null]) : '(no script)'),
            'parent' => $row['parent'] === null ? '' : '#' . ($row['parent'] + 1),
            'ending' => RunFacts::ending($row['outcome']),
        ] + $this->costs($row), $rows, array_keys($rows));
    }

    /**
     * @param array<string, mixed> $row
     * @return array<string, ?Figure>
     */
    private function costs(array $row): array
    {
        return [
            'cpu' => Figure::of('seconds', $row['cpu_seconds'], $this->report['run']['cpu_seconds'] ?? null),
            'copies' => Figure::of('count', $row['copies']),
            'bytes' => Figure::of('bytes', $row['bytes']),
            'peak' => Figure::of('bytes', $row['peak_bytes']),
        ];
    }
}
