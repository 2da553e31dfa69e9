<?php

// Turns the escapes of a long imported text back into characters, one at a time.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function unescape(string $text): string
{
    $at = 0;
    while (($at = strpos($text, '\\n', $at)) !== false) {
        $text = substr_replace($text, "\n", $at, 2); // COPY
    }

    return $text;
}

$text = unescape(str_repeat('a line of a long support ticket, as stored\\n', (int) (20000 * $scale)));
echo strlen($text), ' ', crc32($text), "\n";
