--TEST--
A null option takes its setting, and a second start only changes the options
--INI--
cowtrace.min_bytes=4K
cowtrace.max_events=1
cowtrace.stack_depth=1
cowtrace.holders=0
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function showEffect(): void
{
    copyOnce(3);
    copyOnce(1000);
    copyOnce(1000);
    $report = cowtrace_report();
    $site = $report['sites'][0];
    printf(
        "%d listed, %d events, %d frames, %d holders\n",
        $report['totals']['copies'],
        count($report['events']),
        count($site['stacks'][0]['frames']),
        count($site['holders']),
    );
}

cowtrace_start();
showEffect();
cowtrace_start(min_bytes: 0, max_events: 2);
showEffect();
cowtrace_reset();
cowtrace_start(0, 10, 2, holders: true);
showEffect();
cowtrace_reset();
ini_set('cowtrace.max_events', '0');
cowtrace_start(null, null);
showEffect();
?>
--EXPECT--
2 listed, 1 events, 1 frames, 0 holders
5 listed, 2 events, 1 frames, 0 holders
3 listed, 3 events, 2 frames, 1 holders
2 listed, 0 events, 1 frames, 0 holders
