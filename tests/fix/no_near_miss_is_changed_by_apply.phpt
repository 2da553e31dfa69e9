--TEST--
The patches that --apply writes without a trial leave each generated program, hit or near miss, as it behaved
--INI--
memory_limit=-1
--FILE--
<?php

require __DIR__ . '/near_misses.inc';

checkApplied(3, 1);
?>
--EXPECTF--
applied: append append-string %s write-back
%d patches to %d programs
