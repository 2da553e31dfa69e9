<?php

declare(strict_types=1);

/** A report of 200 copies at one site that took 60% of the run, with some of it replaced. */
function report(array $changes = []): array
{
    return array_replace_recursive([
        'run' => ['seconds' => 0.005, 'requests' => 1, 'root' => '/app'],
        'coverage' => ['arrays' => 'probe', 'notes' => []],
        'totals' => ['copies' => 200, 'bytes' => 7 << 20, 'estimated_seconds' => 0.003],
        'sites' => [site()],
    ], $changes);
}

function site(array $changes = []): array
{
    return $changes + [
        'file' => '/app/src/Index.php',
        'line' => 41,
        'function' => 'Index::add',
        'count' => 200,
        'bytes' => 7 << 20,
    ];
}

/** Prints what comes before the first site. */
function showOpening(array $changes): void
{
    echo strstr(cowtrace_summary(report($changes)), "\n\n", true), "\n";
}
