<?php

// Collects the cache tags of every block on a page, without repeats.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

function collect(int $blocks): array
{
    $tags = [];
    for ($i = 0; $i < $blocks; $i++) {
        $tags = array_unique(array_merge($tags, ["block:$i", 'theme'])); // COPY
    }

    return array_values($tags);
}

$tags = collect((int) (5000 * $scale));
echo count($tags), ' ', crc32(implode(',', $tags)), "\n";
