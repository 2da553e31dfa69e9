--TEST--
The examples of docs/causes.md hold under opcache's optimizer
--FILE--
<?php
require __DIR__ . '/page.inc';

checkPage('function main(): void { CODE } main();', optimized: true);
?>
--EXPECTF--
%d examples checked
