--TEST--
Case reduce_carry, and its fix: accumulate in a plain foreach loop
--SKIPIF--
<?php PHP_VERSION_ID < 80600 || die('skip from PHP 8.6 on, array_reduce() hands its carry over'); ?>
--FILE--
<?php
require __DIR__ . '/case.inc';

checkCase('reduce_carry');
?>
--EXPECTF--
first: $carry[$product]++; // COPY
copies: 200, array, kind write
held by: array_reduce()%S
cause: reduce-carry
remedy: plain-loop variable=$carry, proved
twin: same output, under a hundredth of the bytes
