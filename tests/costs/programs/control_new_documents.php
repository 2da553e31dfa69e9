<?php

// Exports many documents. Built-ins take most of the time, but each sees its data once, which is their job.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$sum = 0;
for ($id = 0; $id < 3000 * $scale; $id++) {
    $document = range($id * 1000, $id * 1000 + 499 + $id % 7);
    $sum ^= crc32(base64_encode(str_replace(',', ';', implode(',', array_reverse($document)))));
}
echo $sum, "\n";
