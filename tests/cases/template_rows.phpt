--TEST--
Case template_rows, and its fix: store sparse rows instead of filling a template
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('template_rows');
?>
--EXPECT--
first: $row[$word] = 2; // COPY
copies: 200, array, kind write
held by: $blank
cause: template-rows
remedy: needed
twin: same output, under a hundredth of the bytes
