--TEST--
Where code may not be made executable, or writable, PHP starts and opcodes stand in for the probe
--SKIPIF--
<?php require __DIR__ . '/needs_seccomp.inc'; ?>
--FILE--
<?php
require __DIR__ . '/probe.inc';

traceWith([loadCowtrace()]);
foreach (['PROT_EXEC', 'PROT_EXEC|PROT_WRITE'] as $rights) {
    traceWith([loadCowtrace()], refuseMprotect($rights));
}
?>
--EXPECTF--
arrays: probe, array_dups: 2
seen: {"ASSIGN_DIM":1,"sort":1}
status 0
arrays: opcodes, array_dups: null
seen: {"ASSIGN_DIM":1}
note: The probe is not in place: the system refused mprotect(). Array copies were predicted from opcodes, %s
status 0
arrays: opcodes, array_dups: null
seen: {"ASSIGN_DIM":1}
note: The probe is not in place: the system refused mprotect(). Array copies were predicted from opcodes, %s
status 0
