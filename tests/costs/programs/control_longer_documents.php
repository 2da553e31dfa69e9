<?php

// Converts documents that come in order of size. Each is new, so the rising sizes are no sign of waste.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$sum = 0;
for ($id = 0; $id < 1500 * $scale; $id++) {
    $document = str_repeat("word $id, ", 200 + $id);
    $document = ucwords($document);
    $document = str_replace(',', ';', $document);
    $sum ^= crc32(wordwrap($document));
}
echo $sum, "\n";
