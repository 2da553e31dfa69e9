--TEST--
Past 256 nested calls the copies are still counted, and coverage says that the calls are not
--FILE--
<?php
function descend(array $rows, int $levels): void
{
    $rows[0] = 0;
    $levels > 1 && descend($rows, $levels - 1);
}

foreach ([200, 1000, 200] as $levels) {
    $report = cowtrace_measure(fn () => descend([1], $levels));
    ['copies' => $copies, 'calls' => $calls] = $report['functions'][0];
    echo "$copies copies, ", $calls === $levels ? 'all' : 'some', " calls\n";
    echo implode($report['coverage']['notes']) ?: 'no note', "\n";
}
?>
--EXPECTF--
200 copies, all calls
no note
1000 copies, some calls
Calls nested more than 256 deep were not counted%s
200 copies, all calls
no note
