--TEST--
Case object_foreach, and its fix: loop over a constant list of property names
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('object_foreach');
?>
--EXPECTF--
first: foreach ($node as $part) { // COPY
copies: 200, array, kind %s
held by: nobody else
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
