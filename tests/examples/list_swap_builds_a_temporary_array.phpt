--TEST--
A swap by list assignment builds one array, and its alternatives none
--FILE--
<?php
require __DIR__ . '/../../examples/list_swap.php';
?>
--EXPECT--
100 swaps by list assignment
  $a: refcount 2
  $a and $first: same storage
  => 100 copies of 2 elements, kind temporary: [$a, $b] = [$b, $a];
100 swaps through a variable
  => no copy
A list assignment from constants
  => no copy
