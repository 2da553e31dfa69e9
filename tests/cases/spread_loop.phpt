--TEST--
Case spread_loop, and its fix: append in place with array_push()
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('spread_loop');
?>
--EXPECT--
first: $ids = [...$ids, ...$batch]; // COPY
copies: 200, array, kind rebuild
held by: nobody else
cause: merge-in-loop
remedy: append variable=$ids, proved
twin: same output, under a hundredth of the bytes
