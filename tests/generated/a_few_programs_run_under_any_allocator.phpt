--TEST--
A few generated programs run unchanged, few enough for AddressSanitizer and Valgrind
--FILE--
<?php
use Cowtrace\Tests\Generated\Campaign;

require __DIR__ . '/load.inc';

Campaign::under('plain', 'no-probe', 'steps', 'memory')->runSeeds(first: 4001, count: 50)->printTotals();
?>
--EXPECTF--
%Aoutputs: 200
predicted sites: %d
runs of memory_get_usage(): 50
scenes: %d
differences: 0
