--TEST--
Generated programs run unchanged in light mode under both JITs
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('function-jit', 'tracing-jit', 'function-jit-memory', 'tracing-jit-memory')
    ->runSeeds(first: 2001, count: 300)->printTotals();
?>
--EXPECTF--
outputs: %d
%Adifferences: 0
