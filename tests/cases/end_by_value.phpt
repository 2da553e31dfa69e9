--TEST--
Case end_by_value, and its fix: read the last element through array_key_last()
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('end_by_value');
?>
--EXPECT--
first: return end($items); // COPY
copies: 200, array, kind builtin
held by: $history
cause: pointer-function
remedy: end-by-key variable=$items, proved
twin: same output, under a hundredth of the bytes
