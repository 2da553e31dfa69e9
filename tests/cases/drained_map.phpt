--TEST--
Case drained_map, and its fix: rebuild the map once after draining it
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('drained_map');
?>
--EXPECT--
first: $plan['candidate'] = $cost; // COPY
copies: 200, array, kind write
held by: $backlog
cause: drained-map
remedy: rebuild-once variable=$plan origin=$backlog, if key-order-is-free pointer-is-unused
twin: same output, under a hundredth of the bytes
