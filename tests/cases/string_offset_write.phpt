--TEST--
Case string_offset_write, and its fix: remember the one byte, not the whole string
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('string_offset_write');
?>
--EXPECTF--
first: $canvas[$at] = '#'; // COPY
copies: 200, string, kind %s
held by: %Sbefore%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
