--TEST--
With USE_ZEND_ALLOC=0 there are lines and retainers, and a note
--ENV--
USE_ZEND_ALLOC=0
--FILE--
<?php
require __DIR__ . '/memory.inc';
cowtrace_start(memory: true);
$text = str_repeat('x', 1 << 20);
$text .= $text;
$report = cowtrace_report();
printLines($report['memory']);
printRetainers($report['memory']);
echo implode(' ', $report['coverage']['note_codes']), "\n";
?>
--EXPECT--
line 5 via ASSIGN_OP: 2
$text: 2, global
system-allocator
