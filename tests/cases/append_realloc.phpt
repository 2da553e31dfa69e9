--TEST--
Appending to an unshared string is no copy
--FILE--
<?php
require __DIR__ . '/case.inc';

checkControl('append_realloc');
?>
--EXPECT--
no copies
