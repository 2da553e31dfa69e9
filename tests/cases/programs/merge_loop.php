<?php

// Gathers the values of a bulk insert, row by row, into one flat list of bindings.

declare(strict_types=1);

function flattenBindings(array $bindings, int $rows): array
{
    for ($row = 0; $row < $rows; $row++) {
        $values = [$row, $row * 2, $row % 7];
        $bindings = array_merge($bindings, $values); // COPY
    }

    return $bindings;
}

function describeInsert(): string
{
    $bindings = flattenBindings(range(1, 2000), 200);

    return count($bindings) . ' ' . array_sum($bindings) . ' ' . $bindings[count($bindings) - 2];
}

echo describeInsert(), "\n";
