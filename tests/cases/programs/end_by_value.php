<?php

// Compares incoming bids with the most recent price in a price history.

declare(strict_types=1);

function lastOf(array $items): int
{
    return end($items); // COPY
}

function totalSpread(): int
{
    $history = range(1, 2000); // HOLDER
    $spread = 0;
    for ($bid = 0; $bid < 200; $bid++) {
        $spread += lastOf($history) - $bid;
    }

    return $spread;
}

echo totalSpread(), "\n";
