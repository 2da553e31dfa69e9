--TEST--
Variables bound to one reference are one holder, and do not hide a holder further off
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(): void
{
    $rows = rows();
    $alias = &$rows;
    $kept = $rows;
    $keptAlias = &$kept;
    $rows[] = 1;
}

function workBesideAGlobal(): void
{
    $rows = $GLOBALS['further'] = rows();
    $kept = $rows;
    $keptAlias = &$kept;
    $rows[] = 1;
}

showHolders('work');
showHolders('workBesideAGlobal');
?>
--EXPECT--
variable: $kept, in work
variable: $kept, in workBesideAGlobal
global: $further
