--TEST--
On a VM that cannot take opcode handlers, full mode falls back to light mode and says so
--FILE--
<?php
require __DIR__ . '/probe.inc';

// No such PHP is packaged, so the extension is linked with a zend_vm_kind() that claims to be one.
$claim = scratchFolder() . '/claim.c';
file_put_contents($claim, '__attribute__((visibility("hidden"))) int zend_vm_kind(void) { return 5; }');
traceWith(['extension=' . relink([$claim])]);
?>
--EXPECTF--
arrays: probe, array_dups: 2
seen: {"ASSIGN_DIM":1,"sort":1}
note: %Scannot take opcode handlers%s
note: Light mode %s
status 0
