--TEST--
A fatal error inside hooks, a measurement and a fiber leaves the trace usable at shutdown
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

register_shutdown_function(function (): void {
    (new Fiber('copyTimes'))->start(2);
    $report = cowtrace_report();
    echo copiesIn($report), ' copies in ', callsOf($report), " calls\n";
});

function descend(int $depth): void
{
    $depth ? descend($depth - 1) : eval('function descend() {}');
}

cowtrace_start();
(new Fiber(fn () => cowtrace_measure(function (): void {
    copyTimes(1);
    descend(300);
})))->start();
?>
--EXPECTF--
Fatal error: Cannot redeclare %a
3 copies in 3 calls
