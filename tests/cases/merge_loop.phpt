--TEST--
Case merge_loop, and its fix: append in place with array_push()
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('merge_loop');
?>
--EXPECT--
first: $bindings = array_merge($bindings, $values); // COPY
copies: 200, array, kind rebuild
held by: nobody else
cause: merge-in-loop
remedy: append variable=$bindings, proved
twin: same output, under a hundredth of the bytes
