--TEST--
A holder in C is native where the running built-in passed the value
--SKIPIF--
<?php PHP_VERSION_ID < 80600 || die('skip from PHP 8.6 on, preg_replace_callback() hands its matches over'); ?>
--FILE--
<?php
require __DIR__ . '/holders.inc';

function shout(array $match): string
{
    $match[0] = 'X';
    return $match[0];
}

showHolders(fn () => preg_replace_callback('/a/', 'shout', 'a'));
?>
--EXPECT--
native: preg_replace_callback()
