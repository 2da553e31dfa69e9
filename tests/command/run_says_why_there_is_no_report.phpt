--TEST--
When no report was left, run gives the cause that it knows and guesses none
--FILE--
<?php

require __DIR__ . '/command.inc';

script('empty.php', '');
show('cowtrace run -d cowtrace.mode=Off empty.php');
show('cowtrace run -d cowtrace.sample_rate=0 empty.php');
script('killed.php', 'exec("kill -KILL " . getmypid());');
echo strtok(output('cowtrace run killed.php'), "\n"), "\n";
script('tidy.php', 'exec("rm -r " . dirname(ini_get("cowtrace.output")));');
show('cowtrace run tidy.php 2>&1 | tail -n 1');
touch('broken.so');
show('COWTRACE_EXTENSION=broken.so cowtrace run empty.php 2>&1 | tail -n 1');
?>
--EXPECTF--
> cowtrace run -d cowtrace.mode=Off empty.php
cowtrace: empty.php was not traced: cowtrace.mode is off
[status 2]
> cowtrace run -d cowtrace.sample_rate=0 empty.php
cowtrace: empty.php was not traced: cowtrace.sample_rate is 0
[status 2]
cowtrace: killed.php was killed by signal 9 before its report was saved
> cowtrace run tidy.php 2>&1 | tail -n 1
cowtrace: tidy.php left no report: %s was removed while it ran
> COWTRACE_EXTENSION=broken.so cowtrace run empty.php 2>&1 | tail -n 1
cowtrace: PHP %s could not load %s/broken.so
