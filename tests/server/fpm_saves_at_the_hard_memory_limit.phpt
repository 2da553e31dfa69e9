--TEST--
A request that goes so far past memory_limit that PHP may end the worker is saved too
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new Fpm(["cowtrace.output=$folder/report.json"]);
$server->get('copies=1');
$server->get('copies=2&ending=much-memory');
$server->stop();

$report = reportsIn($folder)['report.json'];
echo copiesIn($report), ' copies; exhausted by ', array_column($report['sites'], 'via', 'exhausted_memory')[true], "\n";
?>
--EXPECT--
2 copies; exhausted by array_merge
