--TEST--
Case append_shared, and its fix: check the record first; keep no second variable
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('append_shared');
?>
--EXPECTF--
first: $journal .= $record; // COPY
copies: 200, string, kind write
held by: $checkpoint
cause: kept-snapshot
advice: %S$checkpoint%sonly the part%S
twin: same output, under a hundredth of the bytes
