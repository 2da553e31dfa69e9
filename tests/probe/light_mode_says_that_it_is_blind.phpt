--TEST--
Without the probe, light mode says that it can see nothing
--SKIPIF--
<?php require __DIR__ . '/needs_seccomp.inc'; ?>
--FILE--
<?php
require __DIR__ . '/probe.inc';

$refusal = refuseMprotect('PROT_EXEC');
traceWith([loadCowtrace(), 'cowtrace.mode=light'], $refusal);
?>
--EXPECTF--
arrays: none, array_dups: null
seen: []
note: The probe is not in place: the system refused mprotect(). In light mode no array copy can be seen without it.
note: Light mode %s
status 0
