<?php

// Looks for each new row among those so far, in a column that is taken out afresh. The rows grow in place.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$rows = [];
for ($i = 0; $i < 7000 * $scale; $i++) {
    $id = $i * 7 % 5003;
    if (array_column($rows, 'id', 'id')[$id] ?? false) { // COPY
        continue;
    }
    $rows[] = ['id' => $id];
}
echo count($rows), "\n";
