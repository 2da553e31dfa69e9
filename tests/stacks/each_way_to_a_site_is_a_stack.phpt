--TEST--
A site has one stack for each way of reaching it, heaviest first
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function inner(array $rows): void
{
    $rows[] = 0;
}

function outer(array $rows): void
{
    inner($rows);
}

$rows = range(1, 10);
cowtrace_start();
inner($rows);
for ($i = 0; $i < 3; $i++) {
    outer($rows);
}
array_map('inner', [$rows, $rows]);
inner($rows);
$report = cowtrace_report();
showStacks($report);
var_dump(array_sum(array_column($report['sites'][0]['stacks'], 'bytes')) === $report['sites'][0]['bytes']);
?>
--EXPECT--
3 from inner:6 < outer:11 < {main}:18
2 from inner:6 < array_map < {main}:20
1 from inner:6 < {main}:16
1 from inner:6 < {main}:21
bool(true)
