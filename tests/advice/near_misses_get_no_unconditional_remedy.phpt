--TEST--
Generated programs get a proved remedy where it is safe, and their near misses get none
--FILE--
<?php
require __DIR__ . '/near_misses.inc';

checkNearMisses((int) getenv('SEEDS') ?: 8);
?>
--EXPECTF--
%d hits, %d near misses
