--TEST--
array_shift() counts the elements that it slides down, not the capacity
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$site = traceCode('array_shift($list);')['sites'][0];
showKeys($site, 'max_elements');
// A list holds buckets of 32 bytes before PHP 8.2, and zvals of 16 since.
var_dump($site['bytes'] === 99 * (PHP_VERSION_ID < 80200 ? 32 : 16));
?>
--EXPECT--
max_elements=99
bool(true)
