--TEST--
A stop or a reset inside the work does not touch its measurement
--FILE--
<?php
require __DIR__ . '/../copies.inc';

cowtrace_start();
$report = cowtrace_measure(function (): void {
    copyOnce();
    cowtrace_reset();
    copyOnce();
    cowtrace_stop();
    copyOnce();
});
var_dump($report['totals']['copies'], copiesSoFar(), cowtrace_running());
?>
--EXPECT--
int(3)
int(1)
bool(false)
