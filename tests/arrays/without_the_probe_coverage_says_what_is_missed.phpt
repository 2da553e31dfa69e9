--TEST--
Without the probe, copies inside built-ins are missed and coverage says so
--INI--
cowtrace.probe=0
cowtrace.memory=0
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('$b = $list; sort($b);');
showKeys($report['totals'], 'copies', 'array_dups');
echo implode("\n", $report['coverage']['notes']), "\n";
?>
--EXPECTF--
copies=0 array_dups=null
The probe is not in place: cowtrace.probe is 0. Array copies were predicted from opcodes, which misses those inside built-ins%s
