<?php

// A foreach by reference copies nothing if nobody else holds the array. It is still not free:
// every element is wrapped in a reference, which stays after the loop.

declare(strict_types=1);

require __DIR__ . '/show.inc';

function double(array &$rows): void
{
    showRefcount('$rows', cowtrace_inspect('rows'));
    $before = memory_get_usage();
    foreach ($rows as &$row) {
        $row *= 2;
    }
    echo '  bytes added for each element: ', intdiv(memory_get_usage() - $before, count($rows)), "\n";
}

showCopies('A local array', function (): void {
    $rows = range(1, 1000);
    showRefcount('$rows', cowtrace_inspect('rows'));
    $before = memory_get_usage();
    foreach ($rows as &$row) {
        $row *= 2;
    }
    echo '  bytes added for each element: ', intdiv(memory_get_usage() - $before, count($rows)), "\n";
});

showCopies('An argument passed by reference', function (): void {
    $original = range(1, 1000);
    double($original);
});
