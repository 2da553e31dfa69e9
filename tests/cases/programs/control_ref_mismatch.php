<?php

// Registers ids in a table that is handed around by reference, checking it before each write.

declare(strict_types=1);

function register(array &$table, int $id): int
{
    if (!array_key_exists($id, $table)) {
        $table[$id] = $id;
    }

    return count($table);
}

function registerAll(): int
{
    $table = range(1, 2000);
    $checksum = 0;
    for ($i = 0; $i < 200; $i++) {
        $checksum += register($table, 1900 + $i);
    }

    return $checksum;
}

echo registerAll(), "\n";
