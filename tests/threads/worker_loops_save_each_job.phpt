--TEST--
Worker loops on several threads save one report for each job, and none replaces another
--SKIPIF--
<?php require __DIR__ . '/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

$folder = scratchFolder();
echo runOnThreads(4, 1, '
    for ($job = 1; $job <= 10; $job++) {
        cowtrace_reset();
        cowtrace_start();
        copyTimes($job % 2 ? 3 : 5);
        cowtrace_stop();
        cowtrace_save(label: $job % 2 ? "odd" : "even");
    }
', ["cowtrace.output=$folder/%n.json", 'cowtrace.sample_rate=0']);
printTally(array_map(fn (array $report): string => $report['run']['label'] . ' ' . copiesIn($report), reportsIn($folder)));
?>
--EXPECT--
20 × even 5
20 × odd 3
