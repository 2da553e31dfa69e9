--TEST--
A foreach by reference over an unshared array makes references but no copy
--FILE--
<?php
require __DIR__ . '/../../examples/foreach_by_reference_unshared.php';
?>
--EXPECT--
A local array
  $rows: refcount 1
  bytes added for each element: 32
  => no copy
An argument passed by reference
  $rows: refcount 1, behind a reference with refcount 2
  bytes added for each element: 32
  => no copy
