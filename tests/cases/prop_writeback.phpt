--TEST--
Case prop_writeback, and its fix: write to the property directly
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('prop_writeback');
?>
--EXPECTF--
first: $node[$index] = $value; // COPY
copies: 200, array, kind write
held by: $this->storage
cause: property-write-back
advice: %S$this->storage directly%S
twin: same output, under a hundredth of the bytes
