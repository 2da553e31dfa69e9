--TEST--
Each example of docs/causes.md gets its cause, and its fix removes the copy
--FILE--
<?php
require __DIR__ . '/page.inc';

checkPage('CODE', optimized: false);
?>
--EXPECTF--
%d examples checked
