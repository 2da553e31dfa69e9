--TEST--
Without the probe, a by-reference loop that goes on in a shared duplicate is charged what PHP allocates
--INI--
cowtrace.probe=0
--FILE--
<?php
$rows = range(1, 1000);
$round = $before = $grew = 0;
cowtrace_start();
foreach ($rows as &$row) {
    if ($round++ > 0) {
        $grew = memory_get_usage() - $before;
        break;
    }
    $first = $rows;
    $rows[0] = 0;
    $second = $rows;
    $before = memory_get_usage();
}
$predicted = in_array('FE_FETCH_RW', array_column(cowtrace_report()['sites'], 'via'), true);
var_dump($predicted === ($grew > 1000));
?>
--EXPECT--
bool(true)
