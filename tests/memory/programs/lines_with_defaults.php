<?php

// Every order line starts as a copy of the defaults, and changes two of them.

declare(strict_types=1);

function orderLines(array $defaults, int $count): array
{
    $lines = [];
    for ($id = 0; $id < $count; $id++) {
        $line = $defaults;
        $line['id'] = $id; // MADE
        $line['price'] = $id * 3;
        $lines[] = $line;
    }

    return $lines;
}

$defaults = array_fill_keys(['id', 'price', ...array_map(static fn (int $i): string => "flag$i", range(1, 100))], 1);
$lines = orderLines($defaults, 2000);
$sum = 0;
foreach ($lines as $line) {
    $sum += $line['price'] + $line['flag7'];
}
echo $sum, "\n";
