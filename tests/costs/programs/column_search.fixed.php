<?php

// Keeps the ids in a set beside the rows.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$rows = [];
$seen = [];
for ($i = 0; $i < 7000 * $scale; $i++) {
    $id = $i * 7 % 5003;
    if ($seen[$id] ?? false) {
        continue;
    }
    $seen[$id] = $id;
    $rows[] = ['id' => $id];
}
echo count($rows), "\n";
