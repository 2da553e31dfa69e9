--TEST--
Case string_offset_write, and its fix: remember the one byte, not the whole string
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('string_offset_write');
?>
--EXPECTF--
first: $canvas[$at] = '#'; // COPY
copies: 200, string, kind write
held by: $before
cause: kept-snapshot
advice: %S$before%sonly the part%S
twin: same output, under a hundredth of the bytes
