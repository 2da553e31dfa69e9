--TEST--
Passing a reference to a by-value parameter is no copy
--FILE--
<?php
require __DIR__ . '/case.inc';

checkControl('control_ref_mismatch');
?>
--EXPECT--
no copies
