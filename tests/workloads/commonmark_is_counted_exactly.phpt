--TEST--
On the commonmark workload, array_dups equals Valgrind's count and the output is unchanged
--FILE--
<?php
require __DIR__ . '/workload.inc';

checkWorkload('commonmark');
?>
--EXPECTF--
output: unchanged, commonmark %x
array_dups: %r[1-9]\d{3,}%r, as Valgrind counts
