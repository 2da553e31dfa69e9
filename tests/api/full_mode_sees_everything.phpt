--TEST--
Full mode sees arrays, strings, rebuilds, loops and calls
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
mode="full"
arrays="probe" strings=true rebuilds=true lines="exact"
sites: %r(ASSIGN_DIM, array_keys|array_keys, ASSIGN_DIM)%r, ASSIGN_OP
loops: 1
calls: [1]
no notes%S
