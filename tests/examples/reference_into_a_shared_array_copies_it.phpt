--TEST--
A reference to an element copies a shared array
--FILE--
<?php
require __DIR__ . '/../../examples/reference_into_array.php';
?>
--EXPECT--
A reference into a shared array
  $a before: refcount 2
  $a and $b: same storage
  $a after: refcount 1
  $a and $b: separate storage
  => 1 copy of 1000 elements, kind reference: $c = &$a[0];
