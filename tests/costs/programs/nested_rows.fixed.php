<?php

// The list is changed in place.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function mark(array &$rows, int $i): void
{
    $rows[0] = $i;
}

$rows = array_map(static fn (int $id): array => ['id' => $id, 'open' => true], range(1, (int) (30000 * $scale)));
for ($i = 0; $i < 1500 * $scale; $i++) {
    mark($rows, $i);
}
echo $rows[0], "\n";
