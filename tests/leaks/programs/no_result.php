<?php

// A function builds its result.

declare(strict_types=1);

function load(): array
{
    $rows = [];
    for ($id = 0; $id < 1500; $id++) {
        $rows[] = str_pad("row $id", 999);
    }

    return $rows;
}

echo count(load()), "\n";
