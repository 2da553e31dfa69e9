--TEST--
A stack that is already known gets its C frames once native_stack is turned on
--FILE--
<?php
require __DIR__ . '/../copies.inc';

foreach ([false, true, true] as $native) {
    cowtrace_start(native_stack: $native);
    copyOnce();
}
$report = cowtrace_report();

// Without libunwind the three are one stack.
$hasLibunwind = !str_contains(implode($report['coverage']['notes']), 'built without libunwind');
var_dump(array_column($report['sites'][0]['stacks'], 'count') === ($hasLibunwind ? [2, 1] : [3]));
?>
--EXPECT--
bool(true)
