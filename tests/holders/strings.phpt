--TEST--
The holders of a string are found too, also as a key
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(): void
{
    $text = str_repeat('x', 1000);
    $lines = [$text];
    $seen = [$text => true];
    $text .= '!';
}

showHolders('work');
?>
--EXPECT--
element: $lines[0], in work
element: $seen (as a key), in work
