<?php

// Draws dots on a text canvas and counts how many of them changed what was there.

declare(strict_types=1);

function drawDots(int $dots): string
{
    $canvas = str_repeat('.........#', 20000);
    $changed = 0;
    for ($dot = 0; $dot < $dots; $dot++) {
        $at = $dot * 37;
        $before = $canvas[$at];
        $canvas[$at] = '#';
        if ($before !== $canvas[$at]) {
            $changed++;
        }
    }

    return $changed . ' ' . crc32($canvas);
}

echo drawDots(200), "\n";
