--TEST--
A kept exception and a kept backtrace are named
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
require __DIR__ . '/holders.inc';

function fail(array $input): Exception
{
    return new Exception();
}

function where(array $input): array
{
    return debug_backtrace();
}

function work(): void
{
    $rows = rows();
    $error = fail($rows);
    $trace = where($rows);
    $rows[] = 1;
}

showHolders('work');
?>
--EXPECT--
backtrace: $trace (an argument in its backtrace), in work
backtrace: $error (an argument in its backtrace), in work
