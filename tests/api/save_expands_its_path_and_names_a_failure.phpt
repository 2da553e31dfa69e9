--TEST--
cowtrace_save() fills in its path, and a failure names the cause and loses nothing
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$folder = sys_get_temp_dir() . '/cowtrace-' . uniqid();
mkdir($folder);
cowtrace_start();
copyOnce();
cowtrace_stop();
showError(fn () => cowtrace_save("$folder/absent/report.json"));
showError(fn () => cowtrace_save($folder));
var_dump(copiesSoFar());

cowtrace_save("$folder/%p-%n.json");
cowtrace_save("$folder/%p-%n.json");
foreach (array_diff(scandir($folder), ['.', '..']) as $name) {
    echo str_replace(getmypid() . '-', 'PID-', $name), "\n";
    unlink("$folder/$name");
}
rmdir($folder);
?>
--EXPECTF--
RuntimeException: cowtrace cannot save the report to %s/absent/report.json: No such file or directory
RuntimeException: cowtrace cannot save the report to %s: Is a directory
int(1)
PID-1.json
PID-2.json
