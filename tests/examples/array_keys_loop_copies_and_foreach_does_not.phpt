--TEST--
array_keys() and for copies, and the foreach that it replaces does not
--FILE--
<?php
require __DIR__ . '/../../examples/array_keys_loop.php';
?>
--EXPECT--
array_keys() and for
  sum: 500500
  $keys, a new array: refcount 1
  => 1 copy of 1000 elements, kind rebuild: $keys = array_keys($prices);
foreach
  sum: 500500
  => no copy
