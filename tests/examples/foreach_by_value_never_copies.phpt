--TEST--
A foreach by value raises the refcount by one and copies nothing
--FILE--
<?php
require __DIR__ . '/../../examples/foreach_by_value.php';
?>
--EXPECT--
A local array
  $rows before the loop: refcount 1
  $rows in the loop: refcount 2
  => no copy
An argument passed by value
  $rows before the loop: refcount 2
  $rows in the loop: refcount 3
  => no copy
An argument passed by reference
  $rows before the loop: refcount 1, behind a reference with refcount 2
  $rows in the loop: refcount 2, behind a reference with refcount 2
  => no copy
