<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Adds up what reports say of their runs as a whole: all but their tables. */
final class Head
{
    private const MAX_NOTES = 100;
    private const ARRAY_COVERAGE = ['none' => 0, 'opcodes' => 1, 'probe' => 2];

    /**
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function of(array $report): array
    {
        return array_intersect_key($report, array_flip(['format', 'php', 'run', 'coverage', 'totals', 'collector']));
    }

    /**
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     * @return array<string, mixed>
     */
    public static function join(array $a, array $b): array
    {
        $head = [
            'format' => Reader::FORMAT,
            'php' => $a['php'] === $b['php'] ? $a['php'] : 'mixed',
            'run' => self::joinRuns($a['run'], $b['run']),
            'coverage' => self::joinCoverage($a['coverage'], $b['coverage']),
            'totals' => Sum::of($a['totals'], $b['totals'], array_keys($a['totals'] + $b['totals'])),
        ];
        if (array_key_exists('collector', $a + $b)) {
            $head['collector'] = isset($a['collector'], $b['collector'])
                ? Sum::of($a['collector'], $b['collector'], array_keys($a['collector']))
                : null;
        }
        return $head;
    }

    /**
     * @param array<string, mixed> $coverage
     * @param array<string, ?string> $notes sentences to put first, each with its code
     * @return array<string, mixed>
     */
    public static function withNotes(array $coverage, array $notes): array
    {
        foreach (self::notes($coverage) as $note => $code) {
            $notes[$note] ??= $code;
        }
        $notes = array_slice($notes, 0, self::MAX_NOTES, true);
        $coverage['notes'] = array_map(strval(...), array_keys($notes));
        if (isset($coverage['note_codes']) || array_filter($notes) !== []) {
            $coverage['note_codes'] = array_values($notes);
        }
        return $coverage;
    }

    /**
     * @param array<string, mixed> $coverage
     * @return array<string, ?string>
     */
    private static function notes(array $coverage): array
    {
        $notes = [];
        foreach ($coverage['notes'] as $index => $note) {
            $notes[$note] = $coverage['note_codes'][$index] ?? null;
        }
        return $notes;
    }

    /**
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     * @return array<string, mixed>
     */
    private static function joinRuns(array $a, array $b): array
    {
        $run = Sum::of($a, $b, [
            'seconds', 'requests', 'cpu_seconds', 'overhead_cpu_seconds', 'unseen_cpu_seconds', 'unreported_processes',
        ]);
        $whereDifferent = [
            'script' => null, 'label' => null, 'error' => null,
            'sapi' => 'mixed', 'mode' => 'mixed', 'outcome' => 'mixed',
        ];
        foreach (array_intersect_key($whereDifferent, $a + $b) as $key => $differing) {
            $run[$key] = ($a[$key] ?? null) === ($b[$key] ?? null) ? $a[$key] ?? null : $differing;
        }
        $outcomes = self::outcomes($a);
        foreach (self::outcomes($b) as $outcome => $requests) {
            $outcomes[$outcome] = ($outcomes[$outcome] ?? 0) + $requests;
        }
        if ($outcomes !== []) {
            $run['outcomes'] = $outcomes;
        }
        if (array_key_exists('peak_bytes', $a + $b)) {
            $known = isset($a['peak_bytes'], $b['peak_bytes']);
            $run['peak_bytes'] = $known ? max($a['peak_bytes'], $b['peak_bytes']) : null;
        }
        $run['opcache'] = $a['opcache'] || $b['opcache'];
        $run['started'] = min($a['started'] ?? $b['started'], $b['started'] ?? $a['started']);
        $run['root'] = Paths::commonFolder($a['root'], $b['root']);
        return $run;
    }

    /**
     * @param array<string, mixed> $run
     * @return array<string, int> how many requests are known to have ended in each way
     */
    private static function outcomes(array $run): array
    {
        return $run['outcomes'] ?? (isset($run['outcome']) ? [$run['outcome'] => $run['requests']] : []);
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
        return self::withNotes([
            'arrays' => $rank($b) < $rank($a) ? $b['arrays'] : $a['arrays'],
            'strings' => $a['strings'] && $b['strings'],
            'rebuilds' => $a['rebuilds'] && $b['rebuilds'],
            'lines' => $a['lines'] === $b['lines'] ? $a['lines'] : 'approximate',
        ] + array_intersect_key($b, ['notes' => 0, 'note_codes' => 0]), self::notes($a));
    }
}
