--TEST--
Recursion, callbacks, __call and generators count one call each
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function recurse(array $rows, int $levels): void
{
    $rows[] = 0;
    $levels > 1 && recurse($rows, $levels - 1);
}

function callback(array $rows): void
{
    $rows[] = 0;
}

function generate(array $rows): Generator
{
    yield 1;
    $rows[] = 0;
    yield 2;
}

final class Proxy
{
    public function __call(string $name, array $arguments): void
    {
        $arguments[0][] = 0;
    }
}

$rows = range(1, 10);
cowtrace_start();
recurse($rows, 7);
array_map('callback', [$rows, $rows, $rows]);
iterator_to_array(generate($rows));
iterator_to_array(generate($rows));
(new Proxy())->anything($rows);
$calls = array_column(cowtrace_report()['functions'], 'calls', 'function');
showKeys($calls, 'recurse', 'callback', 'generate', 'Proxy::__call');
?>
--EXPECT--
recurse=7 callback=3 generate=2 Proxy::__call=1
