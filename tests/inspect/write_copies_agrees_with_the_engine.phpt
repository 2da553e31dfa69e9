--TEST--
write_copies and bytes tell what a write then allocates
--FILE--
<?php
function check(string $title, array $before, int $allocated): void
{
    echo $title, ': ', $before['write_copies'] ? 'copies' : 'does not copy';
    echo abs($allocated - ($before['write_copies'] ? $before['bytes'] : 0)) < $before['bytes'] / 20 ? "\n" : ", but took $allocated\n";
}

$table = ['rows' => range(1, 10_000)];
foreach (['alone', 'inside a shared array', 'after that write'] as $step => $title) {
    $kept = $step === 1 ? $table : $kept ?? null;
    $before = cowtrace_inspect('table[rows]');
    $memory = memory_get_usage();
    $table['rows'][0] = 0;
    check($title, $before, memory_get_usage() - $memory);
}

$same = $text = str_repeat('x', 100_000);
$before = cowtrace_inspect('text');
$memory = memory_get_usage();
$text[0] = 'y';
check('a shared string', $before, memory_get_usage() - $memory);
?>
--EXPECT--
alone: does not copy
inside a shared array: copies
after that write: does not copy
a shared string: copies
