--TEST--
Case replace_temp, and its fix: assign the changed keys in place
--SKIPIF--
<?php
if (PHP_VERSION_ID >= 80300) {
    echo 'skip array_replace() reuses a temporary array from PHP 8.3 on';
}
?>
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('replace_temp');
?>
--EXPECT--
first: $stock->levels = array_replace($stock->handOver(), $delivery); // COPY
copies: 200, array, kind builtin
held by: nobody else
cause: array-replace
remedy: extend-result variable=the result of handOver(), proved
twin: same output, under a hundredth of the bytes
