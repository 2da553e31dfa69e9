--TEST--
The path takes %p, %t and %n, and stays put when the script changes directory
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$before = time();
ob_start();
$reports = traceAutomatically('echo getmypid(); chdir("/");', name: 'é %p-%t-%n-100%%.json');
$process = (int) ob_get_clean();

sscanf(array_key_first($reports), 'é %d-%d-%s', $named, $time, $rest);
var_dump($named === $process, $time >= $before && $time <= time(), $rest);
?>
--EXPECT--
bool(true)
bool(true)
string(11) "1-100%.json"
