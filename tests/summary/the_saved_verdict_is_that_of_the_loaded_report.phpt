--TEST--
The verdict in a saved report is the one worked out afresh from it
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$path = scratchFolder() . '/report.json';
cowtrace_start();
for ($list = [], $i = 0; $i < 2000; $i++) {
    $list = array_merge($list, [$i]);
}
cowtrace_stop();
foreach ([cowtrace_report(), json_decode(file_get_contents(cowtrace_save($path)), true)] as $report) {
    echo json_encode($report['verdict']), ' ', json_encode(cowtrace_verdict($report)['verdict']), "\n";
}
?>
--EXPECT--
["copy-time"] ["copy-time"]
["copy-time"] ["copy-time"]
