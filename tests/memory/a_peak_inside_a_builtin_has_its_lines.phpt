--TEST--
A peak that is over before the built-in returns still has its lines
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/memory.inc';
cowtrace_start(memory: true);
$numbers = range(1, 1 << 18);
$kept = blob(3 << 20);
$count = count(array_unique($numbers, SORT_REGULAR));
unset($kept);
$peak = memory_get_peak_usage();
$memory = cowtrace_report()['memory'];

var_dump($memory['peak_bytes'] === $peak, $memory['line'], $memory['lines'][0]['via']);
echo 'kept: ', array_column($memory['lines'], 'bytes', 'via')['str_pad'] >> 20, "\n";
var_dump($memory['pictured_bytes'] < 0.9 * $peak);
?>
--EXPECT--
bool(true)
int(6)
string(12) "array_unique"
kept: 3
bool(true)
