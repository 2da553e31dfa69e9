--TEST--
Case typed_prop_union, and its fix: add the missing keys one by one with ??=
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('typed_prop_union');
?>
--EXPECT--
first: $this->messages += $extra; // COPY
copies: 200, array, kind operator
held by: nobody else
cause: typed-union
remedy: typed-union variable=$this->messages, proved
twin: same output, under a hundredth of the bytes
