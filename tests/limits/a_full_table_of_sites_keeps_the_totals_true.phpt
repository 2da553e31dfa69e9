--TEST--
Copies that find no room in the table of sites are still in the totals
--INI--
memory_limit=-1
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$rows = range(1, 100);
$each = cowtrace_measure(copyOnce(...))['totals'];
cowtrace_start(stack_depth: 1, holders: false);
eval(str_repeat("\$copy = \$rows; \$copy[0] = 0;\n", 50000));
cowtrace_stop();

['totals' => $totals, 'sites' => $sites, 'events' => $events, 'coverage' => $coverage] = cowtrace_report();
showKeys($totals, 'copies', 'array_dups');
var_dump($totals['dropped_copies'] > 0, count($sites) >= 10000);
var_dump(count($sites) + $totals['dropped_copies'], count($events) + $totals['dropped_events']);
var_dump($totals['bytes'] / $each['bytes'], $totals['dropped_bytes'] === $totals['dropped_copies'] * $each['bytes']);
var_dump($totals['estimated_seconds'] > array_sum(array_column($sites, 'estimated_seconds')));
echo implode(preg_grep('/in the totals only/', $coverage['notes'])), "\n";
?>
--EXPECT--
copies=50000 array_dups=50000
bool(true)
bool(true)
int(50000)
int(50000)
int(50000)
bool(true)
bool(true)
The table of sites was full. Copies at further places are in the totals only.
