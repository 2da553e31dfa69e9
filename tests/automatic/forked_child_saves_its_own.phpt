--TEST--
A forked child saves its own copies, and only those, under a name of its own
--EXTENSIONS--
pcntl
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$code = 'copyTimes(1); if (pcntl_fork() === 0) { copyTimes(10); exit; } pcntl_wait($status); copyTimes(100);';
printCopies(traceAutomatically($code));

$copies = array_map('copiesIn', traceAutomatically($code, name: '%p.json'));
asort($copies);
print_r($copies);
?>
--EXPECTF--
status 0
report.%d.json: 10 copies
report.json: 101 copies
status 0
Array
(
    [%d.json] => 10
    [%d.json] => 101
)
