--TEST--
cowtrace's own work is never in the report
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$path = tempnam(sys_get_temp_dir(), 'cowtrace');
cowtrace_start();
copyOnce();
cowtrace_summary(cowtrace_report());
cowtrace_summary();
cowtrace_save($path);
cowtrace_measure('time');
showKeys(cowtrace_report()['totals'], 'copies', 'array_dups', 'trivial');
unlink($path);
?>
--EXPECT--
copies=1 array_dups=1 trivial=0
