--TEST--
cowtrace_measure() can be left suspended, destroyed or exited from, in any order
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function measuring(int $times): Fiber
{
    $fiber = new Fiber(fn () => copiesIn(cowtrace_measure(function () use ($times): void {
        copyTimes($times);
        Fiber::suspend();
        copyTimes($times);
    })));
    $fiber->start();
    return $fiber;
}

cowtrace_start();
[$first, $destroyed, $abandoned] = [measuring(1), measuring(10), measuring(100)];
unset($destroyed);
$first->resume();
echo $first->getReturn(), " measured\n";

register_shutdown_function(fn () => print(copiesIn(cowtrace_report()) . " in all\n"));
cowtrace_measure(fn () => cowtrace_measure(fn () => exit()));
?>
--EXPECT--
2 measured
112 in all
