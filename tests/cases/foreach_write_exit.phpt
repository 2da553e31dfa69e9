--TEST--
Case foreach_write_exit, and its fix: leave the loop first, then write
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('foreach_write_exit');
?>
--EXPECT--
first: $seats[$number] = $guest; // COPY
copies: 200, array, kind foreach
held by: foreach ($seats)
cause: write-in-foreach
remedy: write-after-loop variable=$seats holder=foreach ($seats), proved
twin: same output, under a hundredth of the bytes
