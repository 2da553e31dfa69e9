<?php

// Counts the keywords of a long query, whatever their letter case.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function keywords(string $query): int
{
    $found = 0;
    for ($at = 0; $at < strlen($query); $at += strcspn($query, ' ', $at) + 1) {
        $rest = strtoupper(substr($query, $at)); // COPY
        $found += (int) str_starts_with($rest, 'WHEN ');
    }

    return $found;
}

echo keywords('case ' . str_repeat('when size = 100 then 1 ', (int) (6000 * $scale)) . 'end'), "\n";
