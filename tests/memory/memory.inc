<?php

declare(strict_types=1);

/** A string of about this many bytes that no other call gives. */
function blob(int $bytes): string
{
    static $made = 0;

    return str_pad('blob ' . ++$made, $bytes, '.');
}

/** Prints the retainers of at least this many bytes as a tree, in whole units of that size. */
function printRetainers(array $memory, int $unit = 1 << 20, ?int $parent = null, string $indent = ''): void
{
    $lines = [];
    foreach ($memory['retainers'] as $index => $row) {
        if ($row['parent'] === $parent && $row['bytes'] >= $unit && !in_array($row['kind'], ['code', 'engine'])) {
            $lines[$index] = $row['name'] . ': ' . intdiv($row['bytes'], $unit) . ", {$row['kind']}"
                . ($row['function'] ? " in {$row['function']}" : '') . ($row['shared'] ? ', shared' : '');
        }
    }
    asort($lines);
    foreach ($lines as $index => $line) {
        echo "$indent$line\n";
        printRetainers($memory, $unit, $index, "$indent  ");
    }
}

/** Prints the lines that have at least this many bytes, in whole units of that size. */
function printLines(array $memory, int $unit = 1 << 20): void
{
    foreach ($memory['lines'] as $line) {
        if ($line['bytes'] >= $unit) {
            echo "line {$line['line']} via {$line['via']}: ", intdiv($line['bytes'], $unit), "\n";
        }
    }
}
