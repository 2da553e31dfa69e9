<?php

declare(strict_types=1);

require __DIR__ . '/../support/copies.inc';

$written = $sorted = $kept = range(1, 100);
cowtrace_start();
$written[0] = 0;
sort($sorted);
$report = cowtrace_report();

echo 'arrays: ', $report['coverage']['arrays'], ', array_dups: ', json_encode($report['totals']['array_dups']), "\n";
echo 'seen: ', json_encode(array_column($report['sites'], 'count', 'via')), "\n";
printNotes($report);
