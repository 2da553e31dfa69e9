--TEST--
Generated programs run unchanged with the optimizer, protected memory, the file cache and preloading
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('optimizer', 'protect-memory', 'file-cache', 'preloading')->runSeeds(first: 1001, count: 500)->printTotals();
?>
--EXPECTF--
measured copies: %d
measured writes in place: %d
outputs: 2000
%Ascenes: %d
differences: 0
