<?php

// Waits, as for a database. All the CPU time goes to one quadratic copy.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

usleep(300000);
$text = str_repeat("a line of input\n", (int) (30000 * $scale));
for ($lines = 0; $text !== ''; $lines++) {
    $text = substr($text, 16); // COPY
}
echo $lines, "\n";
