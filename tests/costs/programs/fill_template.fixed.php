<?php

// Fills in all placeholders in one pass.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$values = [];
for ($i = 0; $i < 2500 * $scale; $i++) {
    $values[sprintf('{%05d}', $i)] = sprintf('%07x', $i);
}
$text = implode(' and then, after some more words, ', array_keys($values));
$text = strtr($text, $values);
echo crc32($text), "\n";
