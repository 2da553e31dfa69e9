--TEST--
Derived values have totals of their own, which are null with the option off
--FILE--
<?php
$text = str_repeat('x', 5000);
foreach ([true, false] as $derived) {
    cowtrace_reset();
    cowtrace_start(derived: $derived);
    $made = strtoupper($text);
    cowtrace_stop();
    $report = cowtrace_report();
    echo json_encode([
        $report['totals']['copies'],
        $report['totals']['bytes'],
        count($report['events']) + count($report['functions']),
        $report['totals']['derived_copies'],
        count($report['derived']),
    ]), "\n";
}
?>
--EXPECT--
[0,0,0,1,1]
[0,0,0,null,0]
