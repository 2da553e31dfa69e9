<?php

// Adds the day's rows to the end of a large CSV export.

declare(strict_types=1);

function csvRow(int $id): string
{
    return $id . ',' . $id * 17 . ",paid\n";
}

function exportOrders(int $orders): string
{
    $csv = str_repeat("0,10,paid\n", 20000);
    for ($id = 1; $id <= $orders; $id++) {
        $row = csvRow($id);
        $csv = $csv . $row; // COPY
    }

    return strlen($csv) . ' ' . crc32($csv);
}

echo exportOrders(200), "\n";
