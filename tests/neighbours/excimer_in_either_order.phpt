--TEST--
Beside Excimer, in either order, each copy is counted once and both tools work
--FILE--
<?php
require __DIR__ . '/neighbours.inc';

$load = 'extension=' . neighbour('excimer');
runBeside('full', $load);
runBeside('no probe', $load, ['cowtrace.probe=0']);
runBeside('light', $load, ['cowtrace.mode=light']);
?>
--EXPECTF--
full: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
no probe: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
note: The probe is not in place: %s
light: 1 FE_RESET_RW, 7 ASSIGN_DIM; no calls; the neighbour works
note: Light mode %s
