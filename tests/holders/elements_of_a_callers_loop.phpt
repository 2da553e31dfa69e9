--TEST--
An element of the array that a caller loops over is named, however the caller made its call
--FILE--
<?php
require __DIR__ . '/holders.inc';

function change(array &$row): void
{
    $row[] = 1;
}

function byName(): void
{
    foreach ([rows()] as $row) {
        change($row);
    }
}

function throughAVariable(string $function = 'change'): void
{
    foreach ([rows()] as $row) {
        $result = $function($row);
    }
}

function builtIn(): void
{
    foreach ([rows()] as $row) {
        sort($row);
    }
}

showHolders('byName');
showHolders('throughAVariable');
showHolders('builtIn');
?>
--EXPECT--
element: foreach (...)[0], in byName
element: foreach (...)[0], in throughAVariable
element: foreach (...)[0], in builtIn
