<?php

// Takes one line off the front at a time. The rest comes back inside the result, copied.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$text = str_repeat("a line of input\n", (int) (30000 * $scale));
$sum = 0;
while ($text !== '') {
    [$line, $text] = preg_split('/\n/', $text, 2); // COPY
    $sum += strlen($line);
}
echo $sum, "\n";
