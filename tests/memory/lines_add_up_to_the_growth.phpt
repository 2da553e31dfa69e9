--TEST--
The lines add up to what memory_get_usage() has grown by, after any mix of operations
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
mt_srand(7);
cowtrace_start(memory: true);
$base = memory_get_usage();
$slots = [];
for ($step = 0; $step < 20000; $step++) {
    $at = mt_rand(0, 99);
    $size = mt_rand(1, 1 << mt_rand(1, $step % 500 ? 12 : 22));
    match (mt_rand(0, 4)) {
        0 => $slots[$at] = str_repeat('x', $size),
        1 => $slots[$at] = range(0, $size >> 4),
        2 => is_string($slots[$at] ?? null) && $slots[$at] .= str_repeat('y', $size),
        3 => $slots[$at] = new SplFixedArray($size % 3),
        4 => $slots[$at] = null,
    };
}
$grown = memory_get_usage() - $base;
$now = cowtrace_heap();
var_dump(array_sum(array_column($now['lines'], 'bytes')) - $grown);

unset($now);
$peak = cowtrace_report()['memory'];
var_dump(array_sum(array_column($peak['lines'], 'bytes')) - ($peak['peak_bytes'] - $base));
?>
--EXPECT--
int(0)
int(0)
