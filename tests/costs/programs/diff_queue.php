<?php

// Removes each served customer from a shrinking list by value.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$waiting = array_map(static fn (int $i): string => "customer $i", range(1, (int) (4000 * $scale)));
foreach (array_slice($waiting, 5) as $served) {
    $waiting = array_diff($waiting, [$served]); // COPY
}
echo implode(',', $waiting), "\n";
