--TEST--
The timeline keeps the peak in 256 points, and the picture is of the phase that reached it
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$memory = reportOn(scriptWith('
    function load() { for ($i = 0; $i < 2000; $i++) $rows[] = str_pad("$i", 999); }
    function export() { for ($i = 0; $i < 2020; $i++) $lines[] = str_pad("$i", 999); }
    load();
    export();
    for ($i = 0; $i < 2000; $i++) str_repeat("x", 100000 + $i);
    $left = str_repeat("x", 300000);'))['memory'];
$times = $sorted = array_column($memory['timeline'], 'cpu_seconds');
sort($sorted);
var_dump(count($times) > 50 && count($times) <= 256, $times === $sorted);
var_dump(max(array_column($memory['timeline'], 'high')) === $memory['peak_bytes']);
var_dump($memory['pictured_bytes'] >= 0.75 * $memory['peak_bytes']);
echo "{$memory['pictured_at']['function']}: {$memory['retainers'][0]['name']}\n";
echo json_encode($memory['last']['retainers'][0]['parts']), "\n";
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
export: $lines
[{"kind":"variable","text":"$left"}]
