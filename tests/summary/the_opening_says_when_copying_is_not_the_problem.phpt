--TEST--
The opening gives the share of the run, and says when copying is not the problem
--FILE--
<?php
require __DIR__ . '/report.inc';

showOpening([]);
showOpening(['run' => ['seconds' => 0.3]]);
showOpening(['totals' => ['copies' => 1, 'bytes' => 376, 'estimated_seconds' => 1e-8]]);
showOpening(['run' => ['seconds' => 9.0], 'sites' => [['quadratic' => true]]]);
showOpening(['run' => ['seconds' => 9.0], 'sites' => [['exhausted_memory' => true]]]);
showOpening(['run' => ['seconds' => 5, 'requests' => 1000], 'totals' => ['bytes' => 3 << 30, 'estimated_seconds' => 2.5]]);
?>
--EXPECT--
cowtrace: 200 copies, 7.0 MB, about 3 ms (60% of the run)
cowtrace: 200 copies, 7.0 MB, about 3 ms (1% of the run)
Copying is not the problem in this run.
cowtrace: 1 copy, 376 B, under 0.1 ms (under 1% of the run)
Copying is not the problem in this run.
cowtrace: 200 copies, 7.0 MB, about 3 ms (under 1% of the run)
Copying is not the problem in this run, but the copies at src/Index.php:41 grow, and will matter with more data.
cowtrace: 200 copies, 7.0 MB, about 3 ms (under 1% of the run)
The copy at src/Index.php:41 exhausted memory_limit.
cowtrace: 200 copies, 3.0 GB, about 2.5 s (50% of the run) in 1,000 requests
