<?php

// A foreach by value holds the array while it runs, which raises the refcount. It never copies.

declare(strict_types=1);

require __DIR__ . '/show.inc';

function loopOverArgument(array $rows): void
{
    showRefcount('$rows before the loop', cowtrace_inspect('rows'));
    foreach ($rows as $row) {
        showRefcount('$rows in the loop', cowtrace_inspect('rows'));
        break;
    }
}

function loopOverReference(array &$rows): void
{
    showRefcount('$rows before the loop', cowtrace_inspect('rows'));
    foreach ($rows as $row) {
        showRefcount('$rows in the loop', cowtrace_inspect('rows'));
        break;
    }
}

showCopies('A local array', function (): void {
    $rows = range(1, 1000);
    showRefcount('$rows before the loop', cowtrace_inspect('rows'));
    foreach ($rows as $row) {
        showRefcount('$rows in the loop', cowtrace_inspect('rows'));
        break;
    }
});

showCopies('An argument passed by value', function (): void {
    $original = range(1, 1000);
    loopOverArgument($original);
});

showCopies('An argument passed by reference', function (): void {
    $original = range(1, 1000);
    loopOverReference($original);
});
