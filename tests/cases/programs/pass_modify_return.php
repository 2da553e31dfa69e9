<?php

// Adds the source line that each test reached to a coverage list.

declare(strict_types=1);

function addHit(array $hits, int $line): array
{
    $hits[] = $line; // COPY

    return $hits;
}

function collectCoverage(): string
{
    $coverage = range(1, 2000);
    for ($test = 0; $test < 200; $test++) {
        $coverage = addHit($coverage, $test * 3); // HOLDER
    }

    return count($coverage) . ' ' . array_sum($coverage);
}

echo collectCoverage(), "\n";
