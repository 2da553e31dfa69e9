--TEST--
Full tables of loops and functions give a note each, and later copies still count
--INI--
memory_limit=-1
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$code = '';
for ($i = 0; $i < 40000; $i++) {
    $code .= "function f$i() { foreach ([1] as \$value) {} } f$i();\n";
}
cowtrace_start();
eval($code);
copyOnce();
$report = cowtrace_report();
showKeys($report['totals'], 'copies');
var_dump(count($report['loops']) > 5000, count($report['loops']) < 40000);
echo implode("\n", preg_grep('/loops|functions/', $report['coverage']['notes'])), "\n";
?>
--EXPECT--
copies=1
bool(true)
bool(true)
The table of loops was full, so some loops are not listed.
The table of functions was full, so some functions are not listed.
