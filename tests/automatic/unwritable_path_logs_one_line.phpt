--TEST--
A path that cannot be written gives one line in the error log and leaves the script alone
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$log = scratchFolder() . '/log';
foreach (['missing/report.json', '.', '/dev/null', str_repeat('x', 300)] as $name) {
    printCopies(traceAutomatically('echo "response";', ["error_log=$log"], $name));
}
readfile($log);
?>
--EXPECTF--
response
status 0
no report
response
status 0
no report
response
status 0
no report
response
status 0
no report
[%s] cowtrace: cannot save the report to /%s/missing/report.json: No such file or directory
[%s] cowtrace: cannot save the report to /%s: Is a directory
[%s] cowtrace: cannot save the report to /dev/null: It is not a regular file
[%s] cowtrace: cannot save the report to /%sxxx: File%Sname too long
