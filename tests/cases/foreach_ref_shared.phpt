--TEST--
Case foreach_ref_shared, and its fix: iterate by value
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('foreach_ref_shared');
?>
--EXPECT--
first: foreach ($params as &$param) { // COPY
copies: 200, array, kind foreach
held by: $bindings
cause: by-reference-foreach
remedy: loop-by-value variable=$params origin=$param, proved
twin: same output, under a hundredth of the bytes
