--TEST--
No copy is named when something else exhausts memory_limit
--FILE--
<?php
require __DIR__ . '/automatic.inc';

exhaust('copyTimes(1);', '$text = str_repeat("x", 8 << 20);');
exhaust('$rows = $kept = range(1, 1 << 18); $rows[0] = 1;', '$rows[] = 1;');
exhaust('$rows = $kept = range(1, 9);', 'for (;;) { $rows[] = 1; }');
exhaust('$rows = $kept = range(1, 9); $rows[0] = str_repeat("x", 8 << 20);', 'for (;;) { $rows[] = 1; }');
exhaust('$text = $kept = "x";', 'for (;;) { $text .= str_repeat("y", 9999); }');
exhaust('copyTimes(1); function down() { down(); }', 'down();');
exhaust('copyTimes(1); $list = null;', 'for (;;) { $list = [$list]; }');
?>
--EXPECT--
$text = str_repeat("x", 8 << 20);  no copy
$rows[] = 1;  no copy
for (;;) { $rows[] = 1; }  no copy
for (;;) { $rows[] = 1; }  no copy
for (;;) { $text .= str_repeat("y", 9999); }  no copy
down();  no copy
for (;;) { $list = [$list]; }  no copy
