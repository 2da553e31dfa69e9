<?php

// Takes one line at a time, by offset.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$text = str_repeat("a line of input\n", (int) (30000 * $scale));
$sum = 0;
for ($at = 0; $at < strlen($text); $at += $length + 1) {
    $sum += $length = strcspn($text, "\n", $at);
}
echo $sum, "\n";
