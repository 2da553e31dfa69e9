--TEST--
Case foreach_ref_shared, and its fix: iterate by value
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('foreach_ref_shared');
?>
--EXPECTF--
first: foreach ($params as &$param) { // COPY
copies: 200, array, kind foreach
held by: $bindings
cause: by-reference-foreach
advice: %Sdrop the &%S
twin: same output, under a hundredth of the bytes
