<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Adds reports up, one at a time, into a report of the same format. Keeps nothing for each report. */
final class Merger
{
    private const MAX_NOTES = 100;
    private const ARRAY_COVERAGE = ['none' => 0, 'opcodes' => 1, 'probe' => 2];
    private const LOOP_COUNTS = ['runs', 'shared', 'referenced', 'copies', 'body_copies', 'references_made'];
    private const FUNCTION_COUNTS = ['calls', 'copies', 'bytes'];

    private readonly SiteTable $sites;
    /** @var ?array<string, mixed> the report so far, less its tables */
    private ?array $head = null;
    /** @var array<string, array<string, mixed>> */
    private array $loops = [];
    /** @var array<string, array<string, mixed>> */
    private array $functions = [];

    public function __construct()
    {
        $this->sites = new SiteTable();
    }

    /** @param array<string, mixed> $report */
    public function add(array $report): void
    {
        // Copies of different requests have no order, so a merged report has no log.
        $report['totals']['dropped_events'] += count($report['events']);
        $this->head = $this->head === null ? self::headOf($report) : self::joinHeads($this->head, $report);
        $this->sites->add($report['sites'], $report['frames']);
        self::addRows($this->loops, $report['loops'], ['file', 'line', 'function', 'by_reference'], self::LOOP_COUNTS);
        self::addRows($this->functions, $report['functions'], ['file', 'line', 'function'], self::FUNCTION_COUNTS);
    }

    /** @return array<string, mixed> */
    public function report(): array
    {
        $report = $this->head + $this->sites->tables();
        $report['totals']['dropped_stacks'] += $this->sites->droppedStacks();
        ksort($this->loops, SORT_NATURAL);
        ksort($this->functions, SORT_NATURAL);
        $functions = array_values($this->functions);
        usort($functions, static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);
        return $report
            + ['events' => [], 'loops' => array_values($this->loops), 'functions' => $functions, 'steps' => []];
    }

    /**
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    private static function headOf(array $report): array
    {
        return array_intersect_key($report, array_flip(['format', 'php', 'run', 'coverage', 'totals']));
    }

    /**
     * @param array<string, mixed> $head
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    private static function joinHeads(array $head, array $report): array
    {
        return [
            'format' => Reader::FORMAT,
            'php' => $head['php'] === $report['php'] ? $head['php'] : 'mixed',
            'run' => self::joinRuns($head['run'], $report['run']),
            'coverage' => self::joinCoverage($head['coverage'], $report['coverage']),
            'totals' => Sum::of($head['totals'], $report['totals'], array_keys($head['totals'])),
        ];
    }

    /**
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     * @return array<string, mixed>
     */
    private static function joinRuns(array $a, array $b): array
    {
        $run = Sum::of($a, $b, ['seconds', 'requests']);
        foreach (['script' => null, 'label' => null, 'sapi' => 'mixed', 'mode' => 'mixed'] as $key => $differing) {
            $run[$key] = $a[$key] === $b[$key] ? $a[$key] : $differing;
        }
        $run['opcache'] = $a['opcache'] || $b['opcache'];
        $run['started'] = min($a['started'] ?? $b['started'], $b['started'] ?? $a['started']);
        $run['root'] = Paths::commonFolder($a['root'], $b['root']);
        return $run;
    }

    /**
     * A sum has seen only what each of its parts could see.
     *
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     * @return array<string, mixed>
     */
    private static function joinCoverage(array $a, array $b): array
    {
        $rank = static fn (array $coverage): int => self::ARRAY_COVERAGE[$coverage['arrays']] ?? 0;
        $notes = array_unique([...$a['notes'], ...$b['notes']]);
        return [
            'arrays' => $rank($b) < $rank($a) ? $b['arrays'] : $a['arrays'],
            'strings' => $a['strings'] && $b['strings'],
            'rebuilds' => $a['rebuilds'] && $b['rebuilds'],
            'lines' => $a['lines'] === $b['lines'] ? $a['lines'] : 'approximate',
            'notes' => array_slice($notes, 0, self::MAX_NOTES),
        ];
    }

    /**
     * @param array<string, array<string, mixed>> $table
     * @param list<array<string, mixed>> $rows
     * @param list<string> $identity
     * @param list<string> $counts
     */
    private static function addRows(array &$table, array $rows, array $identity, array $counts): void
    {
        foreach ($rows as $row) {
            $key = Key::of($row, $identity);
            $table[$key] = isset($table[$key]) ? Sum::of($table[$key], $row, $counts) : $row;
        }
    }
}
