--TEST--
A capture, a suspended generator and a suspended fiber are named
--FILE--
<?php
require __DIR__ . '/holders.inc';

function pages(array $all): Generator
{
    yield 1;
}

function wait(array $input): void
{
    Fiber::suspend();
}

function work(): void
{
    $rows = rows();
    $count = fn () => count($rows);
    $pages = pages($rows);
    $pages->current();
    $fiber = new Fiber('wait');
    $fiber->start($rows);
    $rows[] = 1;
}

showHolders('work');
?>
--EXPECT--
closure: $count (use $rows), in work
generator: $pages (its $all), in work
fiber: $fiber (its $input), in work
