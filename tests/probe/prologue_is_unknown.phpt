--TEST--
A zend_array_dup that another tool has patched is left alone
--FILE--
<?php
require __DIR__ . '/probe.inc';

$tool = compileLibrary('-D_GNU_SOURCE', 'tests/probe/other_tool.c', 'src/engine/detour.c', 'src/engine/prologue.c');
traceWith([loadCowtrace()], $tool);
?>
--EXPECTF--
arrays: opcodes, array_dups: null
seen: {"ASSIGN_DIM":1}
note: The probe is not in place: the function starts with instructions that cowtrace does not know. Array copies were predicted from opcodes, %s
status 0
