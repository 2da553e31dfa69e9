<?php

// A stock table hands over its levels, has a delivery applied to them and takes them back.

declare(strict_types=1);

final class StockTable
{
    public function __construct(public array $levels)
    {
    }

    public function handOver(): array
    {
        $levels = $this->levels;
        $this->levels = [];
        return $levels;
    }
}

function applyDeliveries(StockTable $stock): int
{
    for ($i = 0; $i < 200; $i++) {
        $delivery = [$i * 5 => $i, $i * 5 + 1 => 0];
        foreach ($delivery as $article => $level) {
            $stock->levels[$article] = $level;
        }
    }

    return array_sum($stock->levels);
}

echo applyDeliveries(new StockTable(range(1, 2000))), "\n";
