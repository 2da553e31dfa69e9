--TEST--
Deep in the C stack the copies are still counted, and coverage says that the calls are not
--SKIPIF--
<?php
if (PHP_ZTS) {
    die('skip a thread-safe PHP counts calls at any depth');
}
?>
--FILE--
<?php
function descend(array $rows, int $levels): void
{
    $rows[0] = 0;
    $levels > 1 && descend($rows, $levels - 1);
}

foreach ([3, 20000, 3] as $levels) {
    $report = cowtrace_measure(fn () => descend([1], $levels));
    ['copies' => $copies, 'calls' => $calls] = $report['functions'][0];
    echo "$copies copies, ", $calls === $levels ? 'all' : 'some', " calls\n";
    echo implode($report['coverage']['note_codes']) ?: 'no note', "\n";
}
?>
--EXPECT--
3 copies, all calls
no note
20000 copies, some calls
deep-calls
3 copies, all calls
no note
