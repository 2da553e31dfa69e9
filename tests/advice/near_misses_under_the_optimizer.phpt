--TEST--
The same holds for the code that opcache's optimizer makes of them
--FILE--
<?php
require __DIR__ . '/../causes/php.inc';

echo php(true, '-r', 'require $argv[1]; checkNearMisses(4);', __DIR__ . '/near_misses.inc');
echo php(true, '-dmemory_limit=-1', '-r', 'require $argv[1]; checkHazards(5, 0);', __DIR__ . '/hazards.inc');
?>
--EXPECTF--
%d hits, %d near misses
proved: %s
%d proofs, %d near misses
