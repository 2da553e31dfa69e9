--TEST--
The options memory, calls and derived change no output, destructor order, gc_status() or memory_get_usage()
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('memory', 'light-memory', 'optimizer-memory', 'no-calls', 'no-derived')
    ->runSeeds(first: 5001, count: 200)
    ->printTotals();
?>
--EXPECTF--
%Aoutputs: 1000
runs of memory_get_usage(): 1000
scenes: %d
totals of light mode: 200
differences: 0
