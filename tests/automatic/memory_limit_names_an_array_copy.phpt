--TEST--
The array copy that exhausts memory_limit is named
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$shared = '$rows = $kept = range(1, 500000);';
exhaust($shared, '$rows[0] = 1;');
exhaust($shared, '$rows[0] = 1;', ['cowtrace.probe=0']);
exhaust($shared, '$rows[0] = 1;', ['cowtrace.mode=light']);
exhaust($shared . '$few = $also = [$argc];', '$rows[0] = 1; $few[0]++;');
exhaust($shared, 'foreach ($rows as &$row) {}');
exhaust($shared, 'sort($rows);');
exhaust($shared, 'array_shift($rows);');
exhaust($shared, '$all = array_merge($rows, [1]);');
exhaust($shared, '$all = array_merge($rows, $rows, $rows, $rows);');
exhaust($shared, '$all = array_slice($rows, 1);');
exhaust($shared, '$all = [...$rows, 1];');
exhaust($shared, '$all = [...$rows, ...[1, $argc]];');
exhaust($shared, '$all = $rows + [-1 => 1];');
exhaust('$rows = range(1, 1000);', 'for (;;) { $all[] = $rows; $rows[0]++; }');
exhaust('$rows = range(1, 1000);', 'for (;;) { $all[] = array_merge($rows, [1]); }');
?>
--EXPECT--
$rows[0] = 1;  array write via ASSIGN_DIM on line 2
$rows[0] = 1;  array write via ASSIGN_DIM on line 2
$rows[0] = 1;  array write via ASSIGN_DIM on line 2
$rows[0] = 1; $few[0]++;  array write via ASSIGN_DIM on line 2
foreach ($rows as &$row) {}  array foreach via FE_RESET_RW on line 2
sort($rows);  array builtin via sort on line 2
array_shift($rows);  array builtin via array_shift on line 2
$all = array_merge($rows, [1]);  array rebuild via array_merge on line 2
$all = array_merge($rows, $rows, $rows, $rows);  array rebuild via array_merge on line 2
$all = array_slice($rows, 1);  array rebuild via array_slice on line 2
$all = [...$rows, 1];  array rebuild via ADD_ARRAY_UNPACK on line 2
$all = [...$rows, ...[1, $argc]];  array rebuild via ADD_ARRAY_UNPACK on line 2
$all = $rows + [-1 => 1];  array operator via ADD on line 2
for (;;) { $all[] = $rows; $rows[0]++; }  array write via FETCH_DIM_RW on line 2
for (;;) { $all[] = array_merge($rows, [1]); }  array rebuild via array_merge on line 2
