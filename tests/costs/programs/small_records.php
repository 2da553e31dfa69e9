<?php

// Passes a small record down, changes it and takes it back, very often.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function scale(array $size): array
{
    $size['width'] = $size['width'] * 3 % 1009; // COPY

    return $size;
}

$size = ['width' => 1, 'height' => 2, 'depth' => 3];
for ($i = 0; $i < 3000000 * $scale; $i++) {
    $size = scale($size);
}
echo $size['width'], "\n";
