--TEST--
Case pass_modify_return, and its fix: pass the array by reference
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('pass_modify_return');
?>
--EXPECT--
first: $hits[] = $line; // COPY
copies: 200, array, kind write
held by: $coverage
cause: pass-modify-return
remedy: round-trip variable=$hits origin=$coverage caller=collectCoverage functions=addHit statement=18, if every-caller-passes-a-variable
twin: same output, under a hundredth of the bytes
