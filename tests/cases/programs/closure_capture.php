<?php

// A crawler follows the links of each page that it has not visited before.

declare(strict_types=1);

function crawl(int $pages): string
{
    $visited = array_fill(0, 2000, true);
    $first = count($visited);
    $followed = 0;
    for ($page = $first; $page < $first + $pages; $page++) {
        $isNew = static function (int $link) use ($visited): bool {
 // HOLDER
            return !isset($visited[$link]);
        };
        $followed += count(array_filter([$page - 1, $page + 1, $page + 2], $isNew));
        $visited[$page] = true; // COPY
    }

    return count($visited) . ' ' . $followed;
}

echo crawl(200), "\n";
