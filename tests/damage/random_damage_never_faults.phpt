--TEST--
Whatever words of the heap are damaged, looking through it neither faults nor loops
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
?>
--FILE--
<?php
require __DIR__ . '/damage.inc';

Damage\run(firstSeed: 1, rounds: getenv('USE_ZEND_ALLOC') === '0' ? 300 : 1000);
?>
--EXPECT--
15 sorts of structure
the damage was met
all is found again
