<?php

// Old advice says to loop over array_keys() with for, to spare the copy that foreach makes.
// Of the two, it is the one that copies.

declare(strict_types=1);

require __DIR__ . '/show.inc';

$prices = array_combine(range(1001, 2000), range(1, 1000));

showCopies('array_keys() and for', function () use ($prices): void {
    $sum = 0;
    $keys = array_keys($prices);
    for ($i = 0, $count = count($keys); $i < $count; $i++) {
        $sum += $prices[$keys[$i]];
    }
    echo '  sum: ', $sum, "\n";
    showRefcount('$keys, a new array', cowtrace_inspect('keys'));
});

showCopies('foreach', function () use ($prices): void {
    $sum = 0;
    foreach ($prices as $price) {
        $sum += $price;
    }
    echo '  sum: ', $sum, "\n";
});
