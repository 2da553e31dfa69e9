--TEST--
A closure has the same name in every folder and on every PHP
--FILE--
<?php
namespace Shop;

final class Cart
{
    public static function adder(): \Closure
    {
        return static fn (array $rows) => (static fn (array $rows) => $rows[] = 1)($rows);
    }
}

$report = cowtrace_measure(fn () => Cart::adder()(range(1, 9)));
echo implode("\n", array_unique(array_column($report['frames'], 'function'))), "\n";
?>
--EXPECT--
Shop\Cart::{closure}
{closure}
cowtrace_measure
{main}
