--TEST--
A report is readable by its owner only, whatever the umask and the file that it replaces
--FILE--
<?php
require __DIR__ . '/automatic.inc';

printCopies(traceAutomatically('umask(0); file_put_contents("report.json", "old"); copyTimes(1);'));
printf("%o\n", fileperms('report.json') & 0777);
?>
--EXPECT--
status 0
report.json: 1 copies
600
