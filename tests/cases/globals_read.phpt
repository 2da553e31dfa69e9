--TEST--
Case globals_read, and its fix: test one key with isset($GLOBALS[$name])
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('globals_read');
?>
--EXPECT--
first: return array_key_exists($name, $GLOBALS); // COPY
copies: 200, array, kind engine
held by: nobody else
cause: globals-read
remedy: global-by-key variable=$GLOBALS, if part-suffices
twin: same output, under a hundredth of the bytes
