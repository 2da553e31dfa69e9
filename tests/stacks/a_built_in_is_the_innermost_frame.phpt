--TEST--
A built-in that copies is the innermost frame, and the line that called it pays
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$rows = range(1, 10);
$kept = $rows;
cowtrace_start();
sort($rows);
$report = cowtrace_report();
showKeys($report['sites'][0], 'function', 'line', 'via');
showStacks($report);
showKeys($report['frames'][$report['sites'][0]['stacks'][0]['frames'][0]], 'function', 'file', 'line');
?>
--EXPECT--
function="{main}" line=7 via="sort"
1 from sort < {main}:7
function="sort" file=null line=null
