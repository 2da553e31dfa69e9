--TEST--
Light mode sees array duplications only, and says so
--INI--
cowtrace.mode=light
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('$b = $list; $b[] = 1; $c = $word; $c .= "x"; foreach (array_keys($map) as $key) {}');
showKeys($report['run'], 'mode');
showKeys($report['coverage'], 'arrays', 'strings', 'rebuilds', 'lines');
echo 'sites: ', implode(', ', array_column($report['sites'], 'via')) ?: 'none', "\n";
echo 'loops: ', count($report['loops']), "\n";
echo 'calls: ', json_encode(array_column(cowtrace_measure(copyOnce(...))['functions'], 'calls')), "\n";
echo implode("\n", $report['coverage']['notes']) ?: 'no notes', "\n";
?>
--EXPECTF--
mode="light"
arrays="probe" strings=false rebuilds=false lines="approximate"
sites: ASSIGN_DIM
loops: 0
calls: [null]
Light mode sees array duplications and what built-ins make only%s
