--TEST--
Case shift_queue, and its fix: keep a head index instead of shifting
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('shift_queue');
?>
--EXPECT--
first: return array_shift($this->waiting); // COPY
copies: 200, array, kind rebuild
held by: nobody else
cause: shift-queue
remedy: head-index variable=$this->waiting, if is-a-list freeing-has-no-effect readers-take-an-offset
twin: same output, under a hundredth of the bytes
