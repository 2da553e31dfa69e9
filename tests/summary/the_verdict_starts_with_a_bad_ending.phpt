--TEST--
The verdict starts with how the run ended, if that was badly
--FILE--
<?php
require __DIR__ . '/report.inc';

$place = ['file' => '/app/job.php', 'line' => 7];
foreach (['running', 'completed', 'exit', 'mixed', 'signal', 'exception'] as $outcome) {
    showVerdict(['run' => ['outcome' => $outcome]]);
}
showVerdict(['run' => ['outcome' => 'exception', 'error' => $place + ['class' => 'TypeError']]]);
showVerdict(['run' => ['outcome' => 'exception', 'error' => $place + ['class' => 'ParseError']], 'sites' => []]);
showVerdict(['run' => ['outcome' => 'fatal', 'error' => $place]]);
showVerdict(['run' => ['outcome' => 'time-limit', 'error' => $place]]);
showVerdict(['run' => ['outcome' => 'memory-limit', 'error' => $place], 'memory' => ['limit_bytes' => 32 * MB]]);
showVerdict(['sites' => [site(0.001, exhausted_memory: true)]]);
$outcomes = ['completed' => 90, 'exit' => 4, 'memory-limit' => 1, 'time-limit' => 5];
showVerdict(['run' => ['outcome' => 'mixed', 'requests' => 100, 'outcomes' => $outcomes]]);
showVerdict(['run' => ['outcome' => 'mixed', 'requests' => 5, 'outcomes' => ['fatal' => 1, 'signal' => 2]]]);
?>
--EXPECT--
[copy-time] avoidable copying takes 30% of 1.0 s of CPU time.
[copy-time] avoidable copying takes 30% of 1.0 s of CPU time.
[copy-time] avoidable copying takes 30% of 1.0 s of CPU time.
[copy-time] avoidable copying takes 30% of 1.0 s of CPU time.
[failed copy-time] the run ended early on a signal, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[failed copy-time] the run ended early with an uncaught exception, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[failed copy-time] the run ended early with an uncaught TypeError from job.php:7, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[failed] the run ended early with a parse error at job.php:7, so the figures cover only a part of the work.
[failed copy-time] the run ended early with a fatal error at job.php:7, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[failed copy-time] the run ended early at the time limit, in job.php:7, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[memory-limit copy-time] the run ran out of memory (memory_limit is 32.0 MB) at job.php:7. Avoidable copying takes 30% of 1.0 s of CPU time.
[memory-limit] the run ran out of memory in the copy at src/Index.php:41.
[memory-limit failed copy-time] 1 of 100 requests ran out of memory. 5 of 100 requests ended early at the time limit, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
[failed copy-time] 3 of 5 requests ended early, so the figures cover only a part of the work. Avoidable copying takes 30% of 1.0 s of CPU time.
