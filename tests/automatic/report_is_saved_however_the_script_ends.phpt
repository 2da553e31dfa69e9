--TEST--
The report is saved after a normal end, exit(), an uncaught exception, a fatal error and a time-out
--FILE--
<?php
require __DIR__ . '/automatic.inc';

printCopies(traceAutomatically('copyTimes(1);'));
printCopies(traceAutomatically('copyTimes(2); exit(7);'));
printCopies(traceAutomatically('copyTimes(3); throw new Exception("uncaught");'));
printCopies(traceAutomatically('copyTimes(4); eval("function copyTimes() {}");'));
printCopies(traceAutomatically('copyTimes(5); set_time_limit(1); while (true);'));
printCopies(traceAutomatically('syntax error'));
?>
--EXPECTF--
status 0
report.json: 1 copies
status 7
report.json: 2 copies
Fatal error: Uncaught Exception: uncaught in %a
status 255
report.json: 3 copies
Fatal error: Cannot redeclare %a
status 255
report.json: 4 copies
Fatal error: Maximum execution time of 1 second exceeded in %a
status 255
report.json: 5 copies
Parse error: %a
status 255
report.json: 0 copies
