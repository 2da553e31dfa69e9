--TEST--
start adds to the record, stop keeps it, reset forgets it
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function showState(string $after): void
{
    copyOnce();
    echo $after, ': ', cowtrace_running() ? 'running' : 'stopped', ', ', copiesSoFar(), "\n";
}

showState('nothing');
foreach (['stop', 'start', 'start', 'stop', 'stop', 'start', 'reset', 'stop', 'reset'] as $step) {
    "cowtrace_$step"();
    showState($step);
}
?>
--EXPECT--
nothing: stopped, 0
stop: stopped, 0
start: running, 1
start: running, 2
stop: stopped, 2
stop: stopped, 2
start: running, 3
reset: running, 1
stop: stopped, 1
reset: stopped, 0
