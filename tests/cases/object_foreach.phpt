--TEST--
Case object_foreach, and its fix: loop over a constant list of property names
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('object_foreach');
?>
--EXPECT--
first: foreach ($node as $part) { // COPY
copies: 200, array, kind rebuild
held by: nobody else
cause: object-foreach
remedy: property-names variable=$node, if class-is-always-the-same
twin: same output, under a hundredth of the bytes
