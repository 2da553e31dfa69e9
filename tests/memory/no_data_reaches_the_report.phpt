--TEST--
No value or key of the program reaches the picture
--FILE--
<?php
require __DIR__ . '/memory.inc';
cowtrace_start(memory: true);
$key = strrev('terces');
$map = [$key => [$key => blob(200000) . $key]];
$decoded = json_decode(json_encode($map));
$$key = blob(200000);
$cycle = (object) [$key => null, 'weight' => blob(200000)];
$cycle->$key = $cycle;
unset($cycle);
$pictures = json_encode([cowtrace_heap(), cowtrace_report()]);
var_dump(str_contains($pictures, $key), str_contains($pictures, 'blob 1'));
var_dump(str_contains($pictures, '$decoded->{...}->{...}'), str_contains($pictures, '"garbage"'));

// LeakSanitizer reports a cycle that is left at the end.
gc_collect_cycles();
?>
--EXPECT--
bool(false)
bool(false)
bool(true)
bool(true)
