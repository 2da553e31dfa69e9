--TEST--
The first append to a shared string copies it
--FILE--
<?php
require __DIR__ . '/../../examples/string_append.php';
?>
--EXPECT--
Appending twice to a shared string
  $a after the assignment: refcount 2
  $a and $b: same storage
  $a after the append: refcount 1
  $a and $b: separate storage
  => 1 copy of 10.0 MB, kind write: $b .= 'x';
