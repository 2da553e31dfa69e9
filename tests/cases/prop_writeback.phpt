--TEST--
Case prop_writeback, and its fix: write to the property directly
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('prop_writeback');
?>
--EXPECT--
first: $node[$index] = $value; // COPY
copies: 200, array, kind write
held by: $this->storage
cause: property-write-back
remedy: write-back variable=$node origin=$this->storage statement=17, proved
twin: same output, under a hundredth of the bytes
