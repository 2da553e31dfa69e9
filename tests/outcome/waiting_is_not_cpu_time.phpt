--TEST--
Time asleep is in seconds, and not in cpu_seconds
--FILE--
<?php
$run = cowtrace_measure(fn () => usleep(200_000))['run'];
var_dump($run['seconds'] - $run['cpu_seconds'] > 0.19, $run['outcome'], $run['peak_bytes'] <= memory_get_peak_usage());
?>
--EXPECT--
bool(true)
string(7) "running"
bool(true)
