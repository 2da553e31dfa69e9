<?php

// Appends each row.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$table = '';
for ($id = 0; $id < 12000 * $scale; $id++) {
    $table .= sprintf("<tr><td>%d</td></tr>\n", $id);
}
echo strlen($table), ' ', crc32($table), "\n";
