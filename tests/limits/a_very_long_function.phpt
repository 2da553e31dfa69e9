--TEST--
In a very long function small sites may go without advice, a note says so, and a large site has its own
--FILE--
<?php
$small = range(1, 100);
$large = range(1, 100000);

foreach ([100, 4000] as $lines) {
    cowtrace_reset();
    cowtrace_start();
    eval(str_repeat("\$copy = \$small; \$copy[0] = 0;\n", $lines) . '$copy = $large; $copy[0] = 0;');
    cowtrace_stop();

    ['sites' => $sites, 'coverage' => $coverage] = cowtrace_report();
    echo count($sites), ' sites, ', in_array('', array_column($sites, 'advice'), true) ? 'some' : 'all', " with advice\n";
    echo "line {$sites[0]['line']}: held by {$sites[0]['holders'][0]['name']}\n";
    echo implode(preg_grep('/too long/', $coverage['notes'])) ?: 'no note', "\n";
}
?>
--EXPECT--
101 sites, all with advice
line 101: held by $large
no note
4001 sites, some with advice
line 4001: held by $large
Some functions were too long to read again for each small site, so some sites have no holders or advice, or those of an early copy.
