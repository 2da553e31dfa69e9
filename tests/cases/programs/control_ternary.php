<?php

// A template looks up an optional list in its context for every row it renders.

declare(strict_types=1);

function listFrom(array $context, string $name): array
{
    return isset($context[$name]) ? $context[$name] : [];
}

function renderRows(): int
{
    $context = ['products' => range(1, 2000), 'offers' => range(2, 2000)];
    $checksum = 0;
    for ($row = 0; $row < 200; $row++) {
        $items = $row % 2 === 0 ? listFrom($context, 'products') : $context['offers'];
        $checksum += $items[$row] + count($items);
    }

    return $checksum;
}

echo renderRows(), "\n";
