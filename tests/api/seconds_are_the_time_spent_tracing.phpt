--TEST--
run.seconds grows while tracing only
--FILE--
<?php
$seconds = fn (): float => cowtrace_report()['run']['seconds'];
var_dump($seconds());

$before = microtime(true);
foreach ([1, 2] as $round) {
    cowtrace_start();
    usleep(10000);
    cowtrace_stop();
    $atStop = $seconds();
    usleep(1000);
    var_dump($atStop >= 0.01 * $round, $seconds() === $atStop);
}
$started = cowtrace_report()['run']['started'];
var_dump($started >= $before, $started + 0.02 < microtime(true));
?>
--EXPECT--
float(0)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
