--TEST--
Case end_by_value, and its fix: read the last element through array_key_last()
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('end_by_value');
?>
--EXPECTF--
first: return end($items); // COPY
copies: 200, array, kind %s
held by: %Shistory%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
