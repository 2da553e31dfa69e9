--TEST--
The same holds for the code that opcache's optimizer makes of them
--FILE--
<?php
require __DIR__ . '/../causes/php.inc';

echo php(true, '-r', 'require $argv[1]; checkNearMisses(4);', __DIR__ . '/near_misses.inc');
?>
--EXPECTF--
%d hits, %d near misses
