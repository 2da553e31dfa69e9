--TEST--
Case globals_read, and its fix: test one key with isset($GLOBALS[$name])
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('globals_read');
?>
--EXPECTF--
first: return array_key_exists($name, $GLOBALS); // COPY
copies: 200, array, kind engine
held by: nobody else
cause: globals-read
advice: %Sisset($GLOBALS[%S
twin: same output, under a hundredth of the bytes
