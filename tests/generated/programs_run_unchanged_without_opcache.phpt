--TEST--
Generated programs run unchanged, with the measured bytes and the planted holders reported
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('plain', 'steps', 'light')->runSeeds(first: 1, count: 600)->printTotals();
?>
--EXPECTF--
measured copies: %d
measured writes in place: %d
outputs: 1800
scenes: %d
totals of light mode: 600
differences: 0
