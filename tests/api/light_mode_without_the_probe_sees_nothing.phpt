--TEST--
Light mode without the probe sees nothing, and does not call that no copies
--INI--
cowtrace.mode=light
cowtrace.probe=0
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = cowtrace_measure(copyOnce(...));
showKeys($report['coverage'], 'arrays');
echo cowtrace_summary($report);
?>
--EXPECTF--
arrays="none"
cowtrace: this run could see no copies.

Note: The probe is not in place: cowtrace.probe is 0. In light mode no array copy can be seen without it.
Note: Light mode %s
