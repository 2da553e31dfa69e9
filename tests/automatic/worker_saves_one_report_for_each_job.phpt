--TEST--
cowtrace_save() and cowtrace_reset() give a worker one report for each job
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$reports = traceAutomatically('
    foreach (["mail" => 2, "invoice" => 30] as $job => $size) {
        copyTimes($size);
        cowtrace_save(label: $job);
        cowtrace_reset();
    }
', name: 'job-%n.json');
printCopies($reports);
echo json_encode(array_column(array_column($reports, 'run'), 'label')), "\n";
?>
--EXPECT--
status 0
job-1.json: 2 copies
job-2.json: 30 copies
job-3.json: 0 copies
["mail","invoice",null]
