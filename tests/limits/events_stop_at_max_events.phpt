--TEST--
Past max_events the log is cut, and sites and totals go on
--FILE--
<?php
require __DIR__ . '/../copies.inc';

foreach ([0, 3, 300, 500] as $most) {
    cowtrace_reset();
    cowtrace_start(max_events: $most);
    for ($i = 0; $i < 500; $i++) {
        copyOnce();
    }
    $report = cowtrace_report();
    echo count($report['events']), ' events, ', $report['sites'][0]['count'], ' at the site, ';
    showKeys($report['totals'], 'copies', 'dropped_events');
}
?>
--EXPECT--
0 events, 500 at the site, copies=500 dropped_events=500
3 events, 500 at the site, copies=500 dropped_events=497
300 events, 500 at the site, copies=500 dropped_events=200
500 events, 500 at the site, copies=500 dropped_events=0
