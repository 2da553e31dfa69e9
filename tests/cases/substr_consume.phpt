--TEST--
Case substr_consume, and its fix: keep an offset instead of cutting the buffer
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('substr_consume');
?>
--EXPECT--
first: $this->pending = substr($this->pending, $bytes); // COPY
copies: 200, string, kind rebuild
held by: nobody else
cause: substr-consume
remedy: offset variable=$this->pending functions=substr, if readers-take-an-offset
twin: same output, under a hundredth of the bytes
