--TEST--
A sample rate of 0 traces nothing, and one outside 0 to 1 is refused
--FILE--
<?php
require __DIR__ . '/automatic.inc';

foreach (['0', '1', '50%'] as $rate) {
    printCopies(traceAutomatically('var_dump(cowtrace_running());', ["cowtrace.sample_rate=$rate"]));
}
?>
--EXPECTF--
bool(false)
status 0
no report
bool(true)
status 0
report.json: 0 copies
%AWarning: cowtrace.sample_rate must be a number from 0 to 1, not "50%" in Unknown on line 0
bool(true)
status 0
report.json: 0 copies
