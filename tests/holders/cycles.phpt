--TEST--
The scan gets through cycles of objects and of arrays
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(): void
{
    $rows = rows();
    $ring = ['rows' => $rows];
    $ring['self'] = &$ring;
    $a = new stdClass();
    $a->next = new stdClass();
    $a->next->next = $a;
    $a->next->rows = $rows;
    // One holder cannot be found, so the scan has to go through everything.
    hide($rows);
    $rows[] = 1;
}

showHolders('work');
gc_collect_cycles();
?>
--EXPECT--
element: $ring['rows'], in work
property: $a->next->rows, in work
unknown: something that the scan cannot see
