--TEST--
A path that cannot be written gives one line in the log for each request, and the same response
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$settings = ["cowtrace.output=$folder/missing/report.json", "error_log=$folder/errors", 'display_errors=1'];
foreach ([new BuiltInServer($settings), new Fpm($settings)] as $server) {
    echo $server->get('copies=1'), "\n";
    $server->stop();
}
readfile("$folder/errors");
?>
--EXPECTF--
made 1
made 1
[%s] cowtrace: cannot save the report to %s/missing/report.json: No such file or directory
[%s] cowtrace: cannot save the report to %s/missing/report.json: No such file or directory
