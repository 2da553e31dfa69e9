--TEST--
Threads that start and stop tracing at different moments see only their own copies
--SKIPIF--
<?php require __DIR__ . '/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

printTally(explode("\n", trim(runOnThreads(8, 10, '
    function append(string $text): string { $text .= "!"; return $text; }
    $text = str_repeat("x", 2000);
    $work = function () use ($text) { for ($i = 0; $i < 500; $i++) { copyTimes(1); append($text); } };
    $work();
    $report = cowtrace_measure($work);
    $work();
    echo copiesIn($report) . " arrays, " . copiesIn($report, "append") . " strings, " . callsOf($report) . " calls\n";
'))));
?>
--EXPECT--
80 × 500 arrays, 500 strings, 500 calls
