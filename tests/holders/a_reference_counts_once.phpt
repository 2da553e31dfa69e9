--TEST--
Variables bound to one reference are one holder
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

showHolders('work');
?>
--EXPECT--
variable: $kept, in work
