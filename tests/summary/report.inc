<?php

declare(strict_types=1);

const MB = 1 << 20;

/** A whole report of a run of one second, in which one site took 300 ms; with some of it replaced. */
function report(array $changes = []): array
{
    $report = array_replace_recursive([
        'run' => ['seconds' => 4.0, 'cpu_seconds' => 1.0, 'outcome' => 'completed', 'requests' => 1, 'root' => '/app'],
        'coverage' => ['arrays' => 'probe', 'strings' => true, 'rebuilds' => true, 'notes' => []],
        'derived' => [],
    ], $changes) + ['sites' => [site()]];
    $sum = static fn (string $list, string $key): int|float => array_sum(array_column($report[$list], $key));
    $report['totals'] = ($changes['totals'] ?? []) + [
        'copies' => $sum('sites', 'count'),
        'bytes' => $sum('sites', 'bytes'),
        'estimated_seconds' => $sum('sites', 'estimated_seconds'),
        'derived_copies' => $sum('derived', 'count'),
        'derived_bytes' => $sum('derived', 'bytes'),
    ];
    return $report;
}

function site(float $seconds = 0.3, mixed ...$changes): array
{
    return $changes + [
        'file' => '/app/src/Index.php',
        'line' => 41,
        'function' => 'Index::add',
        'count' => 200,
        'bytes' => 7 * MB,
        'estimated_seconds' => $seconds,
    ];
}

/** Prints the verdict's codes and its headline. */
function showVerdict(array $changes): void
{
    ['verdict' => $codes, 'headline' => $headline] = cowtrace_verdict(report($changes));
    echo '[', implode(' ', $codes), "] $headline\n";
}
