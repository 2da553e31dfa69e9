<?php

// Looks up the position, and unsets it.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$waiting = array_map(static fn (int $i): string => "customer $i", range(1, (int) (4000 * $scale)));
$positions = array_flip($waiting);
foreach (array_slice($waiting, 5) as $served) {
    unset($waiting[$positions[$served]]);
}
echo implode(',', $waiting), "\n";
