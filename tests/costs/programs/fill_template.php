<?php

// Fills in one placeholder at a time, in a text whose length stays the same.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$values = [];
for ($i = 0; $i < 2500 * $scale; $i++) {
    $values[sprintf('{%05d}', $i)] = sprintf('%07x', $i);
}
$text = implode(' and then, after some more words, ', array_keys($values));
foreach ($values as $placeholder => $value) {
    $text = str_replace($placeholder, $value, $text); // COPY
}
echo crc32($text), "\n";
