<?php

// Cleans and sorts a list once. Each built-in does its job one time, so nothing is to blame.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$names = array_map(static fn (int $i): string => ' Name ' . $i * 7919 % 10007, range(1, 20000));
$names = array_unique(array_map('strtolower', array_map('trim', $names)));
$sum = 0;
for ($round = 0; $round < 400 * $scale; $round++) {
    foreach ($names as $name) {
        $sum = ($sum + crc32($name) + $round) % 1000003;
    }
}
echo count($names), ' ', $sum, "\n";
