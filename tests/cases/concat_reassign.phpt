--TEST--
Case concat_reassign, and its fix: append with .=
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('concat_reassign');
?>
--EXPECT--
first: $csv = $csv . $row; // COPY
copies: 200, string, kind operator
held by: nobody else
cause: concat-reassign
remedy: append-string variable=$csv, proved
twin: same output, under a hundredth of the bytes
