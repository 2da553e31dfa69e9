--TEST--
With cowtrace.mode=off, tracing throws an Error that names the setting
--INI--
cowtrace.mode=off
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showError(cowtrace_start(...));
showError(fn () => cowtrace_measure(copyOnce(...)));
cowtrace_stop();
cowtrace_reset();
var_dump(cowtrace_running());
echo cowtrace_summary();
?>
--EXPECTF--
Error: cowtrace cannot trace while cowtrace.mode is off; %s
Error: cowtrace cannot trace while cowtrace.mode is off; %s
bool(false)
cowtrace: this run could see no copies.

Note: Nothing was traced: cowtrace.mode is off.
