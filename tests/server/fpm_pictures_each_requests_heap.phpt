--TEST--
With the memory option, PHP-FPM pictures the heap of each request, however the one before it ended
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new Fpm(["cowtrace.output=$folder/%n.json", 'cowtrace.memory=1']);
requestEach($server, $folder, ['memory', 'exit', 'exception', 'deep-fatal', 'fiber', 'normal']);

// Only the first request builds $rows, a list of 500,000 slots of 16 bytes.
foreach (reportsIn($folder) as $name => $report) {
    $rows = array_column($report['memory']['retainers'], 'bytes', 'name')['$rows'] ?? 0;
    echo $name, ': $rows keeps ', intdiv($rows, 1000000), " MB\n";
}
?>
--EXPECT--
memory: made 1, saved 1 in 1 calls, exhausted by array_merge
exit: made 2, saved 2 in 2 calls
exception: made 3, saved 3 in 3 calls
deep-fatal: made 4, saved 4 in 4 calls
fiber: made 5, saved 5 in 5 calls
normal: made 6, saved 6 in 6 calls
1.json: $rows keeps 8 MB
2.json: $rows keeps 0 MB
3.json: $rows keeps 0 MB
4.json: $rows keeps 0 MB
5.json: $rows keeps 0 MB
6.json: $rows keeps 0 MB
