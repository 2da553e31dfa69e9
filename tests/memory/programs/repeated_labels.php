<?php

// Rows read from text each get their own copy of a few long labels.

declare(strict_types=1);

$labels = [];
for ($i = 0; $i < 50000; $i++) {
    $label = str_pad('category ' . $i % 7, 120, '.'); // MADE
    $labels[] = $label;
}
echo count(array_count_values($labels)), "\n";
