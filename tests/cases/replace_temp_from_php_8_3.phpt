--TEST--
From PHP 8.3 on, array_replace() reuses a temporary array
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80300) {
    echo 'skip array_replace() always copies before PHP 8.3';
}
?>
--FILE--
<?php
require __DIR__ . '/case.inc';

checkControl('replace_temp');
?>
--EXPECT--
no copies
