--TEST--
Case append_shared, and its fix: check the record first; keep no second variable
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('append_shared');
?>
--EXPECT--
first: $journal .= $record; // COPY
copies: 200, string, kind write
held by: $checkpoint
cause: kept-snapshot
remedy: keep-a-part variable=$journal holder=$checkpoint read=14, if part-suffices
twin: same output, under a hundredth of the bytes
