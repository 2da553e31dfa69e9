--TEST--
Case closure_capture, and its fix: capture the array by reference
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('closure_capture');
?>
--EXPECTF--
first: $visited[$page] = true; // COPY
copies: 200, array, kind write
held by: $isNew%S
cause: closure-capture
advice: %Sby reference%S
twin: same output, under a hundredth of the bytes
