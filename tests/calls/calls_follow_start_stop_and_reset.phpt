--TEST--
Calls are counted while tracing only, in code compiled at any time
--FILE--
<?php
function showCalls(): void
{
    echo json_encode(array_column(cowtrace_report()['functions'], 'calls', 'function')), "\n";
}

eval('function late(array $rows): void { $rows[] = 0; } function caller(): void { late([1]); }');
cowtrace_start();
caller();
caller();
showCalls();
caller();
cowtrace_stop();
caller();
showCalls();
cowtrace_start();
caller();
cowtrace_reset();
caller();
showCalls();
?>
--EXPECT--
{"late":2}
{"late":3}
{"late":1}
