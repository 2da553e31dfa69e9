--TEST--
The bytes of a derived value include the new values inside it
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
$text = implode("\n", array_map(fn ($n) => str_repeat('word ', $n % 40 + 1), range(1, 700)));
$rows = array_map(fn ($n) => ['id' => $n, 'name' => "row $n"], range(1, 300));
$calls = [
    ['explode', ["\n", $text]],
    ['strtoupper', [$text]],
    ['array_reverse', [$rows]],
    ['array_chunk', [$rows, 7]],
    ['preg_replace', ['/row/', 'line', array_column($rows, 'name')]],
];
cowtrace_start();
foreach ($calls as [$function, $arguments]) {
    $made = $function(...$arguments);
    $made = null;
    cowtrace_reset();
    $before = memory_get_usage();
    $made = $function(...$arguments);
    $used = memory_get_usage() - $before;
    $bytes = cowtrace_report()['derived'][0]['bytes'];
    echo $function, ': ', $bytes === $used ? 'the same' : "$bytes, not $used", "\n";
}
?>
--EXPECT--
explode: the same
strtoupper: the same
array_reverse: the same
array_chunk: the same
preg_replace: the same
