--TEST--
cowtrace_untraced() hides a call from the trace and from enclosing measurements, not from one inside it
--FILE--
<?php
function copies(array $rows, int $times): int
{
    for ($i = 0; $i < $times; $i++) {
        $copy = $rows;
        $copy[] = $i;
    }
    return $times;
}
function inner(): int
{
    return cowtrace_measure(fn () => copies([1], 4))['totals']['copies'];
}

cowtrace_start();
$outer = cowtrace_measure(function (): void {
    copies([1], 1);
    echo cowtrace_untraced('copies', [1], times: 2), " returned\n";
    echo cowtrace_untraced('inner'), " inside\n";
    try {
        cowtrace_untraced(fn () => throw new Exception());
    } catch (Exception) {
        copies([1], 8);
    }
});
echo $outer['totals']['copies'], " measured\n";

$fiber = new Fiber(fn () => cowtrace_untraced(fn () => Fiber::suspend() ?? copies([1], 32)));
$fiber->start();
copies([1], 16);
$fiber->resume();
echo cowtrace_report()['totals']['copies'], " traced\n";

register_shutdown_function(fn () => var_dump(cowtrace_running()));
cowtrace_untraced(fn () => eval('function copies() {}'));
?>
--EXPECTF--
2 returned
4 inside
9 measured
25 traced

Fatal error: Cannot redeclare %s
bool(true)
