--TEST--
They also do when the trace starts, stops or is reset in the middle of each
--FILE--
<?php
require __DIR__ . '/constructs.inc';

mt_srand(1);
$actions = ['cowtrace_start', 'cowtrace_start', 'cowtrace_stop', 'cowtrace_reset', 'cowtrace_report'];
aroundTheLimit(fn () => cowtrace_running() ? cowtrace_stop() : cowtrace_start());
aroundTheLimit(fn () => $actions[mt_rand(0, 4)]());
?>
--EXPECT--
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
