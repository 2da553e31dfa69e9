--TEST--
A marker that is planted in every kind of value, key and name reaches no report
--FILE--
<?php
require __DIR__ . '/../causes/php.inc';
require __DIR__ . '/markers.inc';

checkMarkers((int) getenv('PROGRAMS') ?: 57);
?>
--EXPECT--
Nine in ten have a diagnosis
