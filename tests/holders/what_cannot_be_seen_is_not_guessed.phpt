--TEST--
A holder in C is native only where the running built-in passed the value, and unknown otherwise
--FILE--
<?php
require __DIR__ . '/holders.inc';

function shout(array $match): string
{
    $match[0] = 'X';
    return $match[0];
}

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

showHolders(fn () => preg_replace_callback('/a/', 'shout', 'a'));
showHolders('hidden');
showHolders(fn () => array_map('hiddenInCallback', [1]));
?>
--EXPECT--
native: preg_replace_callback()
unknown: something that the scan cannot see
unknown: something that the scan cannot see
