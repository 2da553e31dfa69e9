--TEST--
Without the probe, light mode says that it can see nothing
--FILE--
<?php
require __DIR__ . '/probe.inc';

$refusal = compileLibrary('-DREFUSED=PROT_EXEC', 'tests/probe/refuse_mprotect.c');
traceWith([loadCowtrace(), 'cowtrace.mode=light'], $refusal);
?>
--EXPECTF--
arrays: none, array_dups: null
seen: []
note: The probe is not in place: the system refused mprotect(). In light mode no array copy can be seen without it.
note: Light mode %s
status 0
