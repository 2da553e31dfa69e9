--TEST--
On the yaml workload, array_dups equals Valgrind's count and the output is unchanged
--FILE--
<?php
require __DIR__ . '/workload.inc';

checkWorkload('yaml');
?>
--EXPECTF--
output: unchanged, yaml %x
array_dups: %r[1-9]\d{3,}%r, as Valgrind counts
