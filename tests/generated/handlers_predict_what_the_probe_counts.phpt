--TEST--
In generated programs, the opcode handlers predict the copies that the probe counts
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('no-probe', 'optimizer-no-probe')->runSeeds(first: 3001, count: 600)->printTotals();
?>
--EXPECTF--
outputs: 1200
predicted sites: %d
differences: 0
