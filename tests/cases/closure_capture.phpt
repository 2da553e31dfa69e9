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
remedy: capture-by-reference variable=$visited holder=$isNew origin=$visited, if old-value-is-unwanted
twin: same output, under a hundredth of the bytes
