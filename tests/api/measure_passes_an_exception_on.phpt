--TEST--
When the work throws, cowtrace_measure() passes it on and tracing is as it was
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function fail(): never
{
    copyOnce();
    throw new LogicException('from the work');
}

showError(fn () => cowtrace_measure(fail(...)));
var_dump(cowtrace_running(), copiesSoFar());

cowtrace_start();
showError(fn () => cowtrace_measure(fail(...)));
copyOnce();
var_dump(cowtrace_running(), copiesSoFar());
?>
--EXPECT--
LogicException: from the work
bool(false)
int(0)
LogicException: from the work
bool(true)
int(2)
