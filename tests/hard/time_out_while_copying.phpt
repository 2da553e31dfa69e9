--TEST--
A time-out in a loop that is nearly all hooks loses no copy
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

register_shutdown_function(function () use (&$done): void {
    $unfinished = copiesIn(cowtrace_report()) - $done;
    var_dump($done > 0, $unfinished === 0 || $unfinished === 1);
});

cowtrace_start(native_stack: true, max_events: 10);
set_time_limit(1);
for ($done = 0;; $done++) {
    copyTimes(1);
}
?>
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %a
bool(true)
bool(true)
