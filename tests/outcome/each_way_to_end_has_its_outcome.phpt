--TEST--
run.outcome and run.error say how the script ended, in both modes
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../automatic/automatic.inc';

$scripts = [
    '',
    'exit;',
    'register_shutdown_function(fn () => exit(3));',
    'try { throw new Exception(); } catch (Exception) { }',
    'throw new LogicException("secret", 0, new Error());',
    'set_exception_handler(fn () => exit(1)); throw new Error();',
    'eval("oops(");',
    'eval("function twice() {} function twice() {}");',
    'set_error_handler(fn () => true); trigger_error("", E_USER_ERROR);',
    'set_time_limit(1); while (true);',
    'ini_set("memory_limit", "8M"); while (true) { $all[] = str_repeat("x", 9999); }',
];
foreach ($scripts as $code) {
    $seen = [];
    foreach (str_contains($code, 'time_limit') ? ['full'] : ['full', 'light'] as $mode) {
        ob_start();
        $run = traceAutomatically($code, ["cowtrace.mode=$mode"])['report.json']['run'];
        ob_end_clean();
        $seen[] = $run['outcome'] . ($run['error'] ? rtrim(" on line {$run['error']['line']} {$run['error']['class']}") : '');
    }
    echo implode(' or ', array_unique($seen)), "\n";
}
ob_start();
$report = traceAutomatically('set_exception_handler(fn () => null); throw new Error();')['report.json'];
ob_end_clean();
echo $report['run']['outcome'], "\n";
?>
--EXPECT--
completed
exit
completed
completed
exception on line 1 LogicException
exception on line 1 Error
fatal on line 1 ParseError
fatal on line 1
completed
time-limit on line 1
memory-limit on line 1
exception
