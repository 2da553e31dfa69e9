--TEST--
Case prop_writeback, and its fix: write to the property directly
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('prop_writeback');
?>
--EXPECTF--
first: $node[$index] = $value; // COPY
copies: 200, array, kind %s
held by: %Sstorage%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
