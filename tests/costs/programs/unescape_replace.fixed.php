<?php

// Turns the escapes of a long imported text back into characters, in one pass.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function unescape(string $text): string
{
    return str_replace('\\n', "\n", $text);
}

$text = unescape(str_repeat('a line of a long support ticket, as stored\\n', (int) (20000 * $scale)));
echo strlen($text), ' ', crc32($text), "\n";
