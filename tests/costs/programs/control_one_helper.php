<?php

// Sends each new document through the same helper twice, as a filter chain does.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function swap(string $text, string $old, string $new): string
{
    return str_replace($old, $new, $text);
}

$sum = 0;
for ($id = 0; $id < 6000 * $scale; $id++) {
    $document = str_repeat("<b>$id</b> ", 300);
    $sum ^= crc32(swap(swap($document, '<b>', '**'), '</b>', '**'));
}
echo $sum, "\n";
