<?php

// SIZE calls of a function that does next to nothing.

declare(strict_types=1);

function successor(int $number): int
{
    return $number + 1;
}

function countUp(int $limit): int
{
    $number = 0;
    while ($number < $limit) {
        $number = successor($number);
    }
    return $number;
}

echo countUp((int) getenv('SIZE')), "\n";
