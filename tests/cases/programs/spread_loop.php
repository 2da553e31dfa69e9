<?php

// Pages through a remote listing and adds each page's ids to those already known.

declare(strict_types=1);

function fetchPage(int $page): array
{
    return [$page * 3, $page * 3 + 1, $page * 3 + 2];
}

function syncIds(): string
{
    $ids = range(1, 2000);
    for ($page = 0; $page < 200; $page++) {
        $batch = fetchPage($page);
        $ids = [...$ids, ...$batch]; // COPY
    }

    return count($ids) . ' ' . array_sum($ids) . ' ' . $ids[count($ids) - 2];
}

echo syncIds(), "\n";
