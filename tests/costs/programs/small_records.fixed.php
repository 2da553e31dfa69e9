<?php

// Changes the record in place.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function scale(array &$size): void
{
    $size['width'] = $size['width'] * 3 % 1009;
}

$size = ['width' => 1, 'height' => 2, 'depth' => 3];
for ($i = 0; $i < 3000000 * $scale; $i++) {
    scale($size);
}
echo $size['width'], "\n";
