--TEST--
Case append_shared, and its fix: check the record first; keep no second variable
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('append_shared');
?>
--EXPECTF--
first: $journal .= $record; // COPY
copies: 200, string, kind %s
held by: %Scheckpoint%S
cause: %s
advice: %s
twin: same output, under a hundredth of the bytes
