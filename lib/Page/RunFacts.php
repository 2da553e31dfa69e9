<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * How the run was traced, as names and values.
 *
 * @phpstan-import-type Report from Shapes
 */
final class RunFacts
{
    private const OUTCOMES = [
        'running' => 'still running when the report was made',
        'completed' => 'ran to its end',
        'exit' => 'called exit()',
        'exec' => 'replaced itself with pcntl_exec()',
        'exception' => 'an uncaught exception',
        'fatal' => 'a fatal error',
        'time-limit' => 'ran out of time',
        'memory-limit' => 'ran out of memory',
        'signal' => 'a signal',
        'mixed' => 'the requests ended in different ways',
    ];

    /**
     * @param Report $report
     * @return list<array{string, ?string}> null stands for "not measured"
     */
    public static function of(array $report): array
    {
        ['run' => $run, 'totals' => $totals] = $report;
        $collector = $report['collector'] ?? null;
        return [
            ['Script', $run['script'] ?? 'none'],
            ['Folder', $run['root'] ?? 'none'],
            ['PHP', "{$report['php']}, {$run['sapi']}, opcache " . ($run['opcache'] ? 'on' : 'off')],
            ['Mode', "{$run['mode']}, with {$report['coverage']['lines']} lines"],
            ['Started', $run['started'] === null ? null : gmdate('Y-m-d H:i:s', (int) $run['started']) . ' UTC'],
            ['Ending', self::ending($run['outcome'] ?? null)],
            ['Time on the clock', cowtrace_format('seconds', $run['seconds'])],
            ...self::otherTimes($report),
            ['Copies', self::total($totals['copies'], $totals['bytes'])],
            ['Results of built-ins', self::total($totals['derived_copies'] ?? null, $totals['derived_bytes'] ?? null)],
            ['Runs of the collector', Figure::of('count', $collector['runs'] ?? null)?->text],
            ['Values that it freed', Figure::of('count', $collector['freed'] ?? null)?->text],
        ];
    }

    public static function ending(?string $outcome): ?string
    {
        return self::OUTCOMES[$outcome ?? ''] ?? $outcome;
    }

    /**
     * The setting that would move compiled code off the heap, where that is the largest retainer.
     *
     * @param Report $report
     */
    public static function opcacheSetting(array $report): ?string
    {
        $retainers = $report['memory']['retainers'] ?? [];
        usort($retainers, static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);
        if ($report['run']['opcache'] || ($retainers[0]['kind'] ?? null) !== 'code') {
            return null;
        }
        return $report['run']['sapi'] === 'cli' ? 'opcache.enable_cli=1' : 'opcache.enable=1';
    }

    /**
     * @param Report $report
     * @return list<array{string, string}> what only `cowtrace run` measures
     */
    private static function otherTimes(array $report): array
    {
        $seconds = array_filter([
            "CPU time of start-up and cowtrace's own work" => $report['run']['overhead_cpu_seconds'] ?? null,
            'CPU time that was not traced' => $report['run']['unseen_cpu_seconds'] ?? null,
        ]);
        return array_map(
            static fn (string $name, float $value): array => [$name, cowtrace_format('seconds', $value)],
            array_keys($seconds),
            $seconds
        );
    }

    private static function total(?int $count, ?int $bytes): ?string
    {
        return $count === null || $bytes === null
            ? null
            : cowtrace_format('count', $count) . ', with ' . cowtrace_format('bytes', $bytes);
    }
}
