--TEST--
The pipe operator copies where the same calls would
--SKIPIF--
<?php
if (PHP_VERSION_ID < 80500) {
    die('skip this PHP has no pipe operator');
}
?>
--FILE--
<?php
require __DIR__ . '/language.inc';

function add(array $rows): array
{
    $rows[] = 1;

    return $rows;
}

$rows = range(1, 100);
showCopies('calls', fn () => array_slice(add(add($rows)), 1));
showCopies('pipe', eval('return fn () => $rows |> add(...) |> add(...) |> (fn ($all) => array_slice($all, 1));'));
?>
--EXPECT--
calls: 2
pipe: 2
