--TEST--
Far past memory_limit, where newer releases exit at once, the report is saved
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/automatic.inc';

printCopies($reports = traceAutomatically('copyTimes(3); str_repeat("x", 200 << 20);', ['memory_limit=8M']));
echo $reports['report.json']['run']['outcome'], "\n";
?>
--EXPECTF--
%Amemory %s of %d bytes exhausted %a
status %r(137|255)%r
report.json: 3 copies
memory-limit
