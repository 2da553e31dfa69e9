--TEST--
Copies of empty arrays and by the compiler are counted as trivial, and not listed
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    $a = []; $a[] = 1;
    $a = []; $a[] = 1; $b = $a; $b[] = 2;
    while ($list) { array_pop($list); } | $b = $list; $b[] = 1;
    eval('return [1, 2] + [3, 4, 5];');
    CODE;
showTable($table, fn (array $report) => vsprintf('%d listed, %d trivial, %d duplicated', [
    $report['totals']['copies'],
    $report['totals']['trivial'],
    $report['totals']['array_dups'],
]));
?>
--EXPECT--
$a = []; $a[] = 1;                                           0 listed, 1 trivial, 1 duplicated
$a = []; $a[] = 1; $b = $a; $b[] = 2;                        1 listed, 1 trivial, 2 duplicated
while ($list) { array_pop($list); } | $b = $list; $b[] = 1;  0 listed, 1 trivial, 1 duplicated
eval('return [1, 2] + [3, 4, 5];');                          0 listed, 1 trivial, 1 duplicated
