<?php

// Adds a day's orders to the per-product sales counts.

declare(strict_types=1);

function countSales(array $orders, int $products): array
{
    $counts = array_fill(0, $products, 0);
    foreach ($orders as $product) {
        $counts[$product]++;
    }

    return $counts;
}

function salesReport(): string
{
    $counts = countSales(range(0, 995, 5), 2000);

    return count($counts) . ' ' . array_sum($counts) . ' ' . $counts[995];
}

echo salesReport(), "\n";
