<?php

// Waits, as for a database, then steps through the text by offset.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

usleep(300000);
$text = str_repeat("a line of input\n", (int) (30000 * $scale));
for ($lines = 0, $at = 0; $at < strlen($text); $lines++) {
    $at += 16;
}
echo $lines, "\n";
