<?php

// Encodes a stream block by block. Each block is new, though it has the size and the address of the last.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$stream = fopen('php://memory', 'w+');
mt_srand(1);
for ($i = 0; $i < 200000 * $scale; $i++) {
    fwrite($stream, sprintf('%032x', mt_rand()));
}
rewind($stream);
for ($sum = 0; ($block = fread($stream, 4096)) !== '';) {
    $sum ^= crc32(strrev(str_rot13(strtoupper($block))));
}
echo $sum, "\n";
