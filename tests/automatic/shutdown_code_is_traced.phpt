--TEST--
Shutdown functions, destructors and output handlers are in the report
--FILE--
<?php
require __DIR__ . '/automatic.inc';

printCopies(traceAutomatically('
    register_shutdown_function("copyTimes", 1);
    $last = new class { public function __destruct() { copyTimes(10); } };
    ob_start(fn () => (string) copyTimes(100));
'));
?>
--EXPECT--
status 0
report.json: 111 copies
