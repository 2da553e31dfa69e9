<?php

// Adds the source line that each test reached to a coverage list.

declare(strict_types=1);

function addHit(array &$hits, int $line): void
{
    $hits[] = $line;
}

function collectCoverage(): string
{
    $coverage = range(1, 2000);
    for ($test = 0; $test < 200; $test++) {
        addHit($coverage, $test * 3);
    }

    return count($coverage) . ' ' . array_sum($coverage);
}

echo collectCoverage(), "\n";
