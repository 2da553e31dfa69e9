--TEST--
The code for other CPUs compiles, and predicts from opcodes
--FILE--
<?php
require __DIR__ . '/probe.inc';

$extension = relink(['-DCOW_CPU_OTHER', '-Wall', '-Werror', 'src/engine/detour.c']);
traceWith(["extension=$extension"]);
?>
--EXPECTF--
arrays: opcodes, array_dups: null
seen: {"ASSIGN_DIM":1}
note: The probe is not in place: there is no probe for this CPU or system. Array copies were predicted from opcodes, %s
status 0
