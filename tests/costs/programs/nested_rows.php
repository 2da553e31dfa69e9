<?php

// The copied list holds arrays, so each copy also touches every row's refcount, twice.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function mark(array $rows, int $i): array
{
    $rows[0] = $i; // COPY

    return $rows;
}

$rows = array_map(static fn (int $id): array => ['id' => $id, 'open' => true], range(1, (int) (30000 * $scale)));
for ($i = 0; $i < 1500 * $scale; $i++) {
    $rows = mark($rows, $i);
}
echo $rows[0], "\n";
