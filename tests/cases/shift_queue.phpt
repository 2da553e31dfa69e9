--TEST--
Case shift_queue, and its fix: keep a head index instead of shifting
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('shift_queue');
?>
--EXPECTF--
first: return array_shift($this->waiting); // COPY
copies: 200, array, kind rebuild
held by: nobody else
cause: shift-queue
advice: %Sindex of the head%S
twin: same output, under a hundredth of the bytes
