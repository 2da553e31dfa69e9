--TEST--
Case pass_modify_return, and its fix: pass the array by reference
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('pass_modify_return');
?>
--EXPECTF--
first: $hits[] = $line; // COPY
copies: 200, array, kind write
held by: $coverage
cause: pass-modify-return
advice: %Sby reference%S
twin: same output, under a hundredth of the bytes
