<?php

// Strikes each finished job off the list of pending ones.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function finish(array $pending, array $done): array
{
    foreach ($done as $job) {
        unset($pending[$job]);
    }

    return $pending;
}

$jobs = array_map(static fn (int $i): string => "job-$i", range(1, (int) (9000 * $scale)));
$left = finish(array_flip($jobs), array_slice($jobs, 10));
echo count($left), ' ', array_sum($left), "\n";
