--TEST--
A holder has the line where it took the value
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(): void
{
    $rows = rows();
    $kept = $rows;
    $count = fn () => count($rows);
    foreach ($rows as $row) {
        $rows[] = 1;
        break;
    }
}

foreach (cowtrace_measure('work')['sites'][0]['holders'] as $holder) {
    echo $holder['name'], ': ', trim(file($holder['file'])[$holder['line'] - 1]), "\n";
}
?>
--EXPECT--
$kept: $kept = $rows;
foreach ($rows): foreach ($rows as $row) {
$count (use $rows): $count = fn () => count($rows);
