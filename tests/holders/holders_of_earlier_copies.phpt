--TEST--
A holder that only an earlier copy at the site had is kept, and marked as earlier
--FILE--
<?php
require __DIR__ . '/holders.inc';

function append(array $rows): void
{
    $rows[] = 1;
}

$report = cowtrace_measure(function (): void {
    $first = rows();
    append($first);
    $second = rows();
    append($second);
});
foreach ($report['sites'][0]['holders'] as $holder) {
    echo $holder['name'], $holder['earlier'] ? ' held an earlier one' : ' holds the last one', "\n";
}
?>
--EXPECT--
$second holds the last one
$first held an earlier one
