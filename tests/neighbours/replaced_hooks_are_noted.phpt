--TEST--
When another extension replaces hooks later, arrays are still counted and the notes say what was lost
--FILE--
<?php
require __DIR__ . '/../probe/probe.inc';

$includes = explode(' ', trim(runTool(['php-config', '--includes'])));
$latecomer = compileLibrary('-D_GNU_SOURCE', 'tests/neighbours/latecomer.c', ...$includes);
traceWith([loadCowtrace(), "extension=$latecomer"]);
?>
--EXPECT--
arrays: probe, array_dups: 2
seen: {"ASSIGN_DIM":1,"sort":1}
note: Another extension replaced zend_execute_ex, so counts of calls may be too low.
note: Another extension replaced some of cowtrace's opcode handlers, so counts of string copies, rebuilds and loops may be wrong.
status 0
