--TEST--
The code for other CPUs compiles, and predicts from opcodes
--FILE--
<?php
require __DIR__ . '/probe.inc';

// Only detour.c depends on the CPU, so the other objects come from the build under test.
$build = dirname(getenv('COWTRACE_EXTENSION'), 2);
$objects = preg_grep('~/detour\.o$~', [...glob("$build/.libs/*.o"), ...glob("$build/src/*/.libs/*.o")], PREG_GREP_INVERT);
$libraries = preg_split('/\s+/', trim(runTool(['pkg-config', '--libs', 'libunwind'])));

$extension = compileLibrary('-DCOW_CPU_OTHER', '-Wall', '-Werror', 'src/engine/detour.c', ...$objects, ...$libraries);
traceWith(["extension=$extension"]);
?>
--EXPECTF--
arrays: opcodes, array_dups: null
seen: {"ASSIGN_DIM":1}
note: The probe is not in place: there is no probe for this CPU or system. Array copies were predicted from opcodes, %s
status 0
