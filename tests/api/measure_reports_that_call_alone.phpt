--TEST--
cowtrace_measure() nests, and leaves an enclosing trace whole
--FILE--
<?php
require __DIR__ . '/../copies.inc';

var_dump(cowtrace_measure(copyOnce(...))['totals']['copies'], cowtrace_running(), copiesSoFar());

cowtrace_start();
copyOnce();
$outer = cowtrace_measure(function (): void {
    global $inner;
    copyOnce();
    $inner = cowtrace_measure(copyOnce(...));
    copyOnce();
});
copyOnce();
foreach ([$inner, $outer, cowtrace_report()] as $report) {
    showKeys($report['functions'][0] + $report['totals'], 'calls', 'copies', 'array_dups');
}
?>
--EXPECT--
int(1)
bool(false)
int(0)
calls=1 copies=1 array_dups=1
calls=3 copies=3 array_dups=3
calls=5 copies=5 array_dups=5
