<?php

// The program behind format-1.json. Its lines must stay where they are.

declare(strict_types=1);

require __DIR__ . '/src/Stock.php';
require __DIR__ . '/vendor/acme/lists.php';

function restock(Stock $stock): void
{
    foreach (range(0, 199) as $item) {
        $stock->set($item, 5);
    }
}

function bestSeller(array $sales): int
{
    return Acme\largest($sales);
}

$stock = new Stock(range(1, 2000));
restock($stock);
$stock->set(7, 0);

$sales = range(1, 500);
echo bestSeller($sales) + bestSeller($sales), "\n";
echo Acme\largest($sales), "\n";
