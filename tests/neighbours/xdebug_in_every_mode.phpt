--TEST--
Beside Xdebug, in every mode and either order, each copy is counted once and both tools work
--FILE--
<?php
require __DIR__ . '/neighbours.inc';

$load = 'zend_extension=' . neighbour('xdebug');
$settings = ['xdebug.output_dir=' . scratchFolder(), 'xdebug.use_compression=0', 'xdebug.max_nesting_level=1000'];
foreach (['off', 'develop', 'coverage', 'debug', 'gcstats', 'profile', 'trace'] as $mode) {
    // The debugger's hooks are in place, but it calls no client.
    $start = 'xdebug.start_with_request="' . ($mode === 'debug' ? 'no' : 'yes') . '"';
    runBeside($mode, $load, [...$settings, "xdebug.mode=\"$mode\"", $start]);
}
runBeside('no probe', $load, [...$settings, 'xdebug.mode=coverage', 'cowtrace.probe=0']);
runBeside('light', $load, [...$settings, 'xdebug.mode=coverage', 'cowtrace.mode=light']);
?>
--EXPECTF--
off: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
develop: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
coverage: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
debug: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
gcstats: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
profile: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
trace: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
no probe: 1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works
note: The probe is not in place: %s
light: 1 FE_RESET_RW, 7 ASSIGN_DIM; no calls; the neighbour works
note: Light mode %s
