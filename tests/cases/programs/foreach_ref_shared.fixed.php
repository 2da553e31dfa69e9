<?php

// A query logger counts, for each query, the bound parameters that exceed its display limit.

declare(strict_types=1);

function countOversized(array $params, int $limit): int
{
    $oversized = 0;
    foreach ($params as $param) {
        if ($param > $limit) {
            $oversized++;
        }
    }

    return $oversized;
}

function logQueries(): int
{
    $bindings = range(1, 2000);
    $total = 0;
    for ($query = 0; $query < 200; $query++) {
        $total += countOversized($bindings, $query * 9);
    }

    return $total;
}

echo logQueries(), "\n";
