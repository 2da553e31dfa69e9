<?php

// Builds a table by formatting all of it again with each row.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$table = '';
for ($id = 0; $id < 12000 * $scale; $id++) {
    $table = sprintf("%s<tr><td>%d</td></tr>\n", $table, $id); // COPY
}
echo strlen($table), ' ', crc32($table), "\n";
