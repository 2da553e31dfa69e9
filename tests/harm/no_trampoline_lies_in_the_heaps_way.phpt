--TEST--
The page that patches libc's _exit() lies among the libraries, not in the space where huge blocks grow
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

script('maps.php', 'readfile("/proc/self/maps");');
// With few libraries, the space below libc is free.
$text = output('cowtrace run $PHP -n -dextension=$COWTRACE_EXTENSION maps.php 2>../log');
preg_match_all('/^(\w+)-(\w+) (\S+) \S+ \S+ \S+ *(.*)$/m', $text, $rows, PREG_SET_ORDER);
$maps = array_map(fn (array $row): array => [hexdec($row[1]), hexdec($row[2]), $row[3], $row[4]], $rows);
$library = current(array_filter($maps, fn (array $map): bool => str_ends_with($map[3], 'cowtrace.so')))[0];
foreach ($maps as $i => [$start, $end, $rights, $name]) {
    if ($rights === 'r-xp' && $name === '' && abs($start - $library) < 1 << 30) {
        echo min($start - $maps[$i - 1][1], $maps[$i + 1][0] - $end) < 2 << 20 ? "in a gap\n" : "on its own\n";
    }
}
?>
--EXPECT--
in a gap
