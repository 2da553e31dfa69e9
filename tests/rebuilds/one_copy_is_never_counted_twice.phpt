--TEST--
A copy that two sources can see is counted once
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    $b = array_replace($list, [0]);
    $b = $list; array_shift($b);
    $b = $list; array_unshift($b, 0);
    $b = $list; array_splice($b, 0, 1);
    $b = [...$list, ...$map, ...$list];
    $b = $list; foreach ($b as &$v) {}
    $b = $text; $b .= $text;
    foreach ($box as $v) {} | $b = (array) $box;
    for ($i = 0; $i < 3; $i++) { $b = array_replace($list, [0]); $c = array_keys($b); }
    CODE;
showTable($table, fn (array $report) => $report['totals']['copies']);
?>
--EXPECT--
$b = array_replace($list, [0]);                                                      1
$b = $list; array_shift($b);                                                         1
$b = $list; array_unshift($b, 0);                                                    1
$b = $list; array_splice($b, 0, 1);                                                  1
$b = [...$list, ...$map, ...$list];                                                  1
$b = $list; foreach ($b as &$v) {}                                                   1
$b = $text; $b .= $text;                                                             1
foreach ($box as $v) {} | $b = (array) $box;                                         1
for ($i = 0; $i < 3; $i++) { $b = array_replace($list, [0]); $c = array_keys($b); }  6
