--TEST--
Case typed_prop_union, and its fix: add the missing keys one by one with ??=
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('typed_prop_union');
?>
--EXPECTF--
first: $this->messages += $extra; // COPY
copies: 200, array, kind operator
held by: nobody else
cause: typed-union
advice: %S$this->messages[$key] ??=%S
twin: same output, under a hundredth of the bytes
