--TEST--
The examples of docs/causes.md hold inside a function in a namespace
--FILE--
<?php
require __DIR__ . '/page.inc';

checkPage('namespace App; use ArrayIterator, ArrayObject, Generator, IteratorAggregate, stdClass, Traversable;
    function main(): void { CODE } main();', optimized: false);
?>
--EXPECTF--
%d examples checked
