--TEST--
A wrong argument throws with its name, and starts nothing
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showError(fn () => cowtrace_start(min_bytes: -1));
showError(fn () => cowtrace_start(max_events: -1));
showError(fn () => cowtrace_start(max_events: PHP_INT_MAX));
showError(fn () => cowtrace_start(stack_depth: -1));
showError(fn () => cowtrace_start(stack_depth: 1025));
showError(fn () => cowtrace_start('4K'));
showError(fn () => cowtrace_start(native_stack: []));
showError(fn () => cowtrace_start(holders: []));
showError(fn () => cowtrace_start(steps: []));
showError(fn () => cowtrace_summary('report.json'));
showError(fn () => cowtrace_summary(top: -1));
showError(fn () => cowtrace_measure('absent'));
showError(fn () => cowtrace_save());
showError(fn () => cowtrace_save(''));
showError(fn () => cowtrace_save("a\0b"));
showError(fn () => cowtrace_save(str_repeat('a', 5000)));
showError(fn () => cowtrace_save(label: []));
showError(fn () => cowtrace_stop(1));
showError(fn () => cowtrace_reset(1));
showError(fn () => cowtrace_running(1));
showError(fn () => cowtrace_report(1));
var_dump(cowtrace_running());
?>
--EXPECT--
ValueError: cowtrace_start(): Argument #1 ($min_bytes) must be greater than or equal to 0
ValueError: cowtrace_start(): Argument #2 ($max_events) must be greater than or equal to 0
ValueError: cowtrace_start(): Argument #2 ($max_events) must be at most 10000000
ValueError: cowtrace_start(): Argument #3 ($stack_depth) must be greater than or equal to 0
ValueError: cowtrace_start(): Argument #3 ($stack_depth) must be at most 1024
TypeError: cowtrace_start(): Argument #1 ($min_bytes) must be of type ?int, string given
TypeError: cowtrace_start(): Argument #4 ($native_stack) must be of type ?bool, array given
TypeError: cowtrace_start(): Argument #5 ($holders) must be of type ?bool, array given
TypeError: cowtrace_start(): Argument #6 ($steps) must be of type ?bool, array given
TypeError: cowtrace_summary(): Argument #1 ($report) must be of type ?array, string given
ValueError: cowtrace_summary(): Argument #2 ($top) must be greater than or equal to 0
TypeError: cowtrace_measure(): Argument #1 ($work) must be a valid callback, function "absent" not found or invalid function name
ValueError: cowtrace_save(): Argument #1 ($path) must be given when cowtrace.output is not set
ValueError: cowtrace_save(): Argument #1 ($path) cannot be empty
ValueError: cowtrace_save(): Argument #1 ($path) must not contain any null bytes
ValueError: cowtrace_save(): Argument #1 ($path) is too long
TypeError: cowtrace_save(): Argument #2 ($label) must be of type ?string, array given
ArgumentCountError: cowtrace_stop() expects exactly 0 arguments, 1 given
ArgumentCountError: cowtrace_reset() expects exactly 0 arguments, 1 given
ArgumentCountError: cowtrace_running() expects exactly 0 arguments, 1 given
ArgumentCountError: cowtrace_report() expects exactly 0 arguments, 1 given
bool(false)
