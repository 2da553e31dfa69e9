<?php

declare(strict_types=1);

/** Makes exactly one copy: the write separates an array that the caller still holds. */
function separate(array $rows): array
{
    $rows[0] = -1;
    return $rows;
}

function copyTimes(int $times): void
{
    $rows = range(1, 100);
    for ($i = 0; $i < $times; $i++) {
        separate($rows);
    }
}

/** How many copies the report charges to a function. */
function copiesIn(array $report, string $function = 'separate'): int
{
    return array_sum(array_map(
        fn (array $site): int => $site['function'] === $function ? $site['count'] : 0,
        $report['sites'],
    ));
}

/** How many calls the report counts for a function that copied. */
function callsOf(array $report, string $function = 'separate'): ?int
{
    return array_column($report['functions'], 'calls', 'function')[$function] ?? null;
}

function printNotes(array $report): void
{
    foreach ($report['coverage']['notes'] as $note) {
        echo "note: $note\n";
    }
}
