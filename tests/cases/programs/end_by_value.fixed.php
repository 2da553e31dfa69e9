<?php

// Compares incoming bids with the most recent price in a price history.

declare(strict_types=1);

function lastOf(array $items): int
{
    return $items[array_key_last($items)];
}

function totalSpread(): int
{
    $history = range(1, 2000);
    $spread = 0;
    for ($bid = 0; $bid < 200; $bid++) {
        $spread += lastOf($history) - $bid;
    }

    return $spread;
}

echo totalSpread(), "\n";
