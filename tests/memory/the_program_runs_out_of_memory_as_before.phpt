--TEST--
A program reclaims pages and runs out of memory at the same point, and is pictured there
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';
require __DIR__ . '/memory.inc';

$folder = scratchFolder();
file_put_contents("$folder/program.php", <<<'PHP'
    <?php
    function fill(int $count, int $size): array
    {
        for ($rows = []; $count > 0; $count--) {
            $rows[] = str_pad("$count", $size);
            $count % 500 || print memory_get_usage() . ' ' . memory_get_usage(true) . "\n";
        }
        return $rows;
    }
    fill(10000, 1000);
    echo gc_mem_caches(), "\n";
    fill(10000, 1000);
    fill(1 << 30, 2000);
    PHP);
$run = fn (int $memory) => runPhp(
    [loadCowtrace(), 'memory_limit=16M', "cowtrace.memory=$memory", "cowtrace.output=$folder/report.json"],
    ["$folder/program.php"],
);
var_dump($run(0) === $run(1));
$report = json_decode(file_get_contents("$folder/report.json"), true);
$memory = $report['memory'];
echo $report['run']['outcome'], ' at ', $memory['limit_bytes'] >> 20, " MB, line {$memory['lines'][0]['line']}\n";
var_dump($memory['pictured_bytes'] > 0.97 * $memory['peak_bytes']);
printRetainers($memory, 10 << 20);
?>
--EXPECT--
bool(true)
memory-limit at 16 MB, line 5
bool(true)
$rows: 1, variable in fill
  $rows[...]: 1, element in fill
