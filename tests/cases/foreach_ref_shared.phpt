--TEST--
Case foreach_ref_shared, and its fix: iterate by value
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('foreach_ref_shared');
?>
--EXPECTF--
first: foreach ($params as &$param) { // COPY
copies: 200, array, kind %s
held by: %Sbindings%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
