--TEST--
Mixing references and values copies nothing until a write
--FILE--
<?php
require __DIR__ . '/../../examples/reference_and_value.php';
?>
--EXPECT--
A reference, then a value
  $a: refcount 2, behind a reference with refcount 2
  $a and $c: same storage
  => no copy
A value, then a reference
  $a: refcount 2, behind a reference with refcount 2
  $a and $b: same storage
  => no copy
The same, then a write
  $a: refcount 1, behind a reference with refcount 2
  $a and $b: separate storage
  => 1 copy of 1000 elements, kind write: $c[0] = 0;
