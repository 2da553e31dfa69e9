--TEST--
Case foreach_write_exit, and its fix: leave the loop first, then write
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('foreach_write_exit');
?>
--EXPECTF--
first: $seats[$number] = $guest; // COPY
copies: 200, array, kind %s
held by: %Sforeach%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
