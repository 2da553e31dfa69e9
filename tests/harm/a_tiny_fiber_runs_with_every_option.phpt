--TEST--
A fiber with a 16 KB stack runs with holders, memory and native stacks
--SKIPIF--
<?php
require __DIR__ . '/../needs_php_allocator.inc';
PHP_VERSION_ID < 80300 or die('skip PHP keeps the last 48 KB of each stack for itself');
?>
--INI--
fiber.stack_size=16K
--FILE--
<?php
function work(array $rows): int
{
    $copy = $rows;
    $copy[] = 1;
    for ($i = 0; $i < 30000; $i++) {
        $kept[] = [$i];
    }
    return count(array_merge($copy, $rows));
}
function descend(int $depth): int
{
    return $depth ? array_map('descend', [$depth - 1])[0] : work(range(1, 1000));
}

cowtrace_start(memory: true, native_stack: true);
$fiber = new Fiber('descend');
$fiber->start(4);
echo $fiber->getReturn(), "\n";
echo array_column(cowtrace_report()['sites'], 'count', 'line')[5], " copy\n";
?>
--EXPECT--
2001
1 copy
