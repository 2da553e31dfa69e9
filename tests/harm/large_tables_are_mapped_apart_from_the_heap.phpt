--TEST--
Nothing that a large record maps lies among PHP's own mappings
--SKIPIF--
<?php
require __DIR__ . '/../needs_php_allocator.inc';
str_contains(file_get_contents('/proc/self/maps'), '[stack]') or die('skip no map of the process');
?>
--FILE--
<?php
/** The anonymous bytes within 16 GB of PHP's libraries, less its heap. */
function mappedNearby(): int
{
    // Reading the map may itself make the heap grow.
    do {
        $heap = memory_get_usage(true);
        $maps = file_get_contents('/proc/self/maps');
    } while ($heap !== memory_get_usage(true));
    preg_match('/^(\w+)-.*cowtrace\.so$/m', $maps, $library);
    preg_match_all('/^(\w+)-(\w+) rw-p \w+ 00:00 0 *$/m', $maps, $rows, PREG_SET_ORDER);
    $near = array_filter($rows, fn (array $row) => abs(hexdec($row[1]) - hexdec($library[1])) < 16 << 30);
    return array_sum(array_map(fn (array $row) => hexdec($row[2]) - hexdec($row[1]), $near)) - $heap;
}

for ($code = '', $i = 0; $i < 5000; $i++) {
    $code .= "function f$i(\$a) { \$a[] = 1; return \$a; }\n";
}
eval($code);
mappedNearby();
$before = mappedNearby();
cowtrace_start(memory: true, holders: false, max_events: 100000);
for ($shared = range(1, 50), $i = 0; $i < 5000; $i++) {
    $kept[] = "f$i"($shared);
}
echo mappedNearby() - $before, " bytes more\n";
var_dump(count(cowtrace_report()['sites']) >= 5000);
?>
--EXPECT--
0 bytes more
bool(true)
