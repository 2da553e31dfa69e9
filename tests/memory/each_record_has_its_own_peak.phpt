--TEST--
A measurement inside a trace has its own peak, and a stopped trace keeps its own
--INI--
cowtrace.memory=1
--FILE--
<?php
require __DIR__ . '/memory.inc';
cowtrace_start();
$large = str_repeat('a', 8 << 20);
unset($large);
$inner = cowtrace_measure(function (): void {
    $small = str_repeat('b', 3 << 20);
})['memory'];
cowtrace_stop();
$later = str_repeat('c', 16 << 20);

foreach ([$inner, cowtrace_report()['memory']] as $memory) {
    echo 'peak ', $memory['peak_bytes'] >> 20, " at line {$memory['line']}\n";
    printLines($memory);
    printRetainers($memory);
}
cowtrace_reset();
var_dump(cowtrace_report()['memory']);
?>
--EXPECT--
peak 3 at line 7
line 7 via str_repeat: 3
$small: 3, variable in {closure}
peak 8 at line 4
line 4 via str_repeat: 8
$large: 8, global
NULL
