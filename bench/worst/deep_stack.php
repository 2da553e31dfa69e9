<?php

// A recursion SIZE deep that copies at every level.

declare(strict_types=1);

function descend(array $row, int $levels): int
{
    $row[0]++;
    return $levels > 1 ? descend($row, $levels - 1) : $row[0];
}

echo descend(range(0, 2), (int) getenv('SIZE')), "\n";
