--TEST--
The collector's runs and yield are those of gc_status()
--FILE--
<?php
$before = gc_status();
$report = cowtrace_measure(function (): void {
    for ($i = 0; $i < 25000; $i++) {
        $node = new stdClass();
        $node->self = $node;
    }
    gc_collect_cycles();
    gc_collect_cycles();
});
$after = gc_status();
['runs' => $runs, 'forced' => $forced, 'freed' => $freed, 'seconds' => $seconds] = $report['collector'];
var_dump($runs > $forced, $forced > 0, $runs === $after['runs'] - $before['runs']);
var_dump($freed === $after['collected'] - $before['collected'], $seconds > 0 && $seconds < $report['run']['cpu_seconds']);

// LeakSanitizer reports a cycle that is left at the end.
gc_collect_cycles();
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
