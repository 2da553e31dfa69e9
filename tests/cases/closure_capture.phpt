--TEST--
Case closure_capture, and its fix: capture the array by reference
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('closure_capture');
?>
--EXPECTF--
first: $visited[$page] = true; // COPY
copies: 200, array, kind %s
held by: %SisNew%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
