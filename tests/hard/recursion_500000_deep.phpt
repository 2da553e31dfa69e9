--TEST--
Recursion 500,000 deep survives, on the main stack and in a fiber, and the copy at the bottom is seen
--INI--
memory_limit=512M
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function descend(int $depth): int
{
    if ($depth === 0) {
        copyTimes(1);
        return 0;
    }
    return descend($depth - 1) + 1;
}

cowtrace_start();
echo descend(500000), "\n";
(new Fiber(fn () => print(descend(500000) . "\n")))->start();
copyTimes(3);
$report = cowtrace_report();
echo copiesIn($report), " copies\n";

// Only a thread-safe PHP counts the two deep calls.
var_dump(callsOf($report) === (PHP_ZTS ? 5 : 3));
var_dump(in_array('deep-calls', $report['coverage']['note_codes']) === !PHP_ZTS);
?>
--EXPECT--
500000
500000
5 copies
bool(true)
bool(true)
