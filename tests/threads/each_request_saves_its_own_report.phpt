--TEST--
Eight threads of 25 requests leave 200 reports, each with the copies and calls of one request
--SKIPIF--
<?php require __DIR__ . '/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

foreach ([[], ['zend_extension=opcache'], ['cowtrace.memory=1', 'cowtrace.native_stack=1']] as $settings) {
    $folder = scratchFolder();
    echo runOnThreads(8, 25, 'copyTimes(30);', ["cowtrace.output=$folder/%n.json", 'cowtrace.label=%u', ...$settings]);
    $reports = reportsIn($folder);
    printTally(array_map(fn (array $report): string => copiesIn($report) . ' in ' . callsOf($report), $reports));
    echo count(array_unique(array_column(array_column($reports, 'run'), 'label'))), ' labels, ';
    echo isset($reports['1.json'], $reports['200.json']) ? "1 to 200\n" : "other numbers\n";
}
?>
--EXPECT--
200 × 30 in 30
200 labels, 1 to 200
200 × 30 in 30
200 labels, 1 to 200
200 × 30 in 30
200 labels, 1 to 200
