--TEST--
A foreach by reference copies a shared array once
--FILE--
<?php
require __DIR__ . '/../../examples/foreach_by_reference_shared.php';
?>
--EXPECT--
A shared array
  $original before the loop: refcount 2
  $original and $rows: same storage
  $original after the loop: refcount 1
  $original and $rows: separate storage
  => 1 copy of 1000 elements, kind foreach: foreach ($rows as &$row) {
