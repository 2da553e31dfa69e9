--TEST--
An argument beyond the declared ones is a holder, whether first or last
--FILE--
<?php
require __DIR__ . '/holders.inc';

function append(int $position): void
{
    $rows = func_get_arg($position);
    $rows[] = 1;
}

showHolders(fn () => append(1, rows(), 'other'));
showHolders(fn () => append(2, 'other', rows()));
?>
--EXPECT--
argument: argument 2 of append()
argument: argument 3 of append()
