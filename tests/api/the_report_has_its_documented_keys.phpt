--TEST--
The report and each of its entries have the documented keys
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('foreach ($list as $v) { $list[] = 1; }');
echo implode(' ', array_keys(cowtrace_report())), "\n";
foreach (['run', 'coverage', 'totals', 'sites', 'frames', 'events', 'loops', 'functions'] as $key) {
    echo "$key: ", implode(' ', array_keys($report[$key][0] ?? $report[$key])), "\n";
}
showKeys($report + $report['run'], 'format', 'label', 'sapi', 'opcache', 'requests');
var_dump($report['php'] === PHP_VERSION, $report['run']['script'] === __FILE__, $report['run']['root'] === getcwd());
?>
--EXPECT--
format php run coverage totals sites frames events loops functions steps
run: script label sapi mode opcache started seconds requests root
coverage: arrays strings rebuilds lines notes
totals: copies bytes estimated_seconds array_dups trivial dropped_events dropped_stacks dropped_copies dropped_bytes
sites: file line function type kind via variable count bytes max_bytes max_elements estimated_seconds stacks holders cause advice needed quadratic exhausted_memory
frames: function file line
events: site bytes elements refcount reference
loops: file line function by_reference runs shared referenced copies body_copies references_made
functions: file line function calls copies bytes
format=1 label=null sapi="cli" opcache=false requests=1
bool(true)
bool(true)
bool(true)
