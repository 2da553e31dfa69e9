<?php

// SIZE appends to a string that nobody else holds.

declare(strict_types=1);

function append(int $times): string
{
    $text = '';
    for ($i = 0; $i < $times; $i++) {
        $text .= 'x';
    }
    return $text;
}

echo strlen(append((int) getenv('SIZE'))), "\n";
