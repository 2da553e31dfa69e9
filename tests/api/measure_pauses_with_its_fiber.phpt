--TEST--
A measurement leaves out what runs while its fiber is suspended, and includes fibers that it runs
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function measureAround(): void
{
    $report = cowtrace_measure(function (): void {
        $copies = Fiber::suspend();
        for ($i = 0; $i < $copies; $i++) {
            (new Fiber(copyOnce(...)))->start();
        }
    });
    var_dump($report['totals']['copies']);
}

cowtrace_start();
($first = new Fiber(measureAround(...)))->start();
($abandoned = new Fiber(measureAround(...)))->start();
($last = new Fiber(measureAround(...)))->start();
copyOnce();
$first->resume(2);
unset($abandoned);
$last->resume(3);
var_dump(copiesSoFar());
?>
--EXPECT--
int(2)
int(3)
int(6)
