--TEST--
cowtrace_heap() works while cowtrace is off, without lines
--INI--
cowtrace.mode=off
--FILE--
<?php
for ($rows = [], $i = 0; $i < 1000; $i++) {
    $rows[] = range(1, 100);
}
$heap = cowtrace_heap();
echo implode(' ', array_keys($heap)), "\n";
[$finding] = $heap['findings'];
var_dump($heap['lines'], $finding['line']);
echo "{$finding['count']} {$finding['kind']} in {$heap['retainers'][$finding['retainer']]['name']}\n";

$top = array_filter($heap['retainers'], fn (array $row): bool => $row['parent'] === null);
var_dump(array_sum(array_column($top, 'bytes')) + $heap['garbage_bytes'] === $heap['explained_bytes']);
?>
--EXPECT--
peak_bytes limit_bytes file line function lines copy_bytes pictured_bytes explained_bytes garbage_bytes coarse pictured_at retainers findings last timeline history frames
array(0) {
}
NULL
1000 equal in $rows[...]
bool(true)
