<?php

// Turns two-word documents into word-count rows over a fixed vocabulary.

declare(strict_types=1);

function vectorize(int $documents, int $vocabulary): array
{
    $blank = array_fill(0, $vocabulary, 0); // HOLDER
    $rows = [];
    for ($doc = 0; $doc < $documents; $doc++) {
        $word = $doc * 7 % ($vocabulary - 1);
        $row = $blank;
        $row[$word] = 2; // COPY
        $row[$word + 1] = 1;
        $rows[] = $row;
    }

    return $rows;
}

function corpusWeight(array $rows): int
{
    $weight = 0;
    foreach ($rows as $doc => $counts) {
        $weight += array_sum($counts) + ($counts[$doc] ?? 0);
    }

    return $weight;
}

echo corpusWeight(vectorize(200, 2000)), "\n";
