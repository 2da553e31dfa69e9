--TEST--
A foreach in progress, a pending argument and an unfinished expression are named
--FILE--
<?php
require __DIR__ . '/holders.inc';

function pair(array $list, int $last): void
{
}

function loop(): void
{
    $rows = rows();
    foreach ($rows as $row) {
        $rows[] = 1;
        break;
    }
}

function argument(): void
{
    $rows = rows();
    pair($rows, array_pop($rows));
}

function expression(): bool
{
    $box = (object) ['rows' => rows()];
    return $box->rows === ($box->rows[] = 1);
}

function itself(): void
{
    $rows = rows();
    $rows[] = $rows;
}

array_map('showHolders', ['loop', 'argument', 'expression', 'itself']);
?>
--EXPECT--
foreach: foreach ($rows), in loop
argument: argument 1 of pair()
temporary: an unfinished expression, in expression
temporary: the value being assigned, in itself
