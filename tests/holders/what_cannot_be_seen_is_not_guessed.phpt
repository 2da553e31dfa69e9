--TEST--
A holder in C is unknown, also where a built-in that did not pass the value is running
--FILE--
<?php
require __DIR__ . '/holders.inc';

function hidden(): void
{
    hide($rows = rows());
    $rows[] = 1;
}

// array_map() is running, and has nothing to do with it.
function hiddenInCallback(int $n): void
{
    hide($rows = rows());
    $rows[] = $n;
}

showHolders('hidden');
showHolders(fn () => array_map('hiddenInCallback', [1]));
?>
--EXPECT--
unknown: something that the scan cannot see
unknown: something that the scan cannot see
