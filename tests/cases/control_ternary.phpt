--TEST--
Returning an array through a ternary is no copy
--FILE--
<?php
require __DIR__ . '/case.inc';

checkControl('control_ternary');
?>
--EXPECT--
no copies
