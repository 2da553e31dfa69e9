--TEST--
The collector takes its place among the sites, with advice that fits what it freed
--FILE--
<?php
require __DIR__ . '/report.inc';

$collector = ['runs' => 30, 'forced' => 0, 'seconds' => 0.2, 'freed' => 0];
echo cowtrace_summary(report(['sites' => [site(0.3), site(0.1)], 'collector' => $collector])), "\n";
foreach ([['freed' => 40], ['freed' => 2_000_000], ['forced' => 29]] as $change) {
    echo cowtrace_verdict(report(['sites' => [], 'collector' => $change + $collector]))['reasons'][0]['text'], "\n";
}
?>
--EXPECT--
cowtrace: avoidable copying takes 40% of 1.0 s of CPU time. The cycle collector takes 20% of the CPU time and frees nothing.
In all: 400 copies (14.0 MB).

Time
1. 300 ms (30%): 7.0 MB in 200 copies
   src/Index.php:41  Index::add()

2. 200 ms (20%): the cycle collector, which ran 30 times and freed nothing
   It scans data that is still in use. Call gc_disable() before that data is built, and gc_enable() once it is gone. Garbage in cycles stays in memory meanwhile, so watch the peak.

3. 100 ms (10%): 7.0 MB in 200 copies
   src/Index.php:41  Index::add()

The cycle collector takes 20% of the CPU time and frees little. It scans data that is still in use. Call gc_disable() before that data is built, and gc_enable() once it is gone. Garbage in cycles stays in memory meanwhile, so watch the peak.
The cycle collector takes 20% of the CPU time. The program keeps dropping values that point at each other. Make the link back a WeakReference, or unset it when done, and PHP frees them without the collector.
The cycle collector takes 20% of the CPU time and frees nothing. The program starts it with gc_collect_cycles(). Call that less often, or leave it to PHP.
