--TEST--
Where PHP has no pcntl, Ctrl-C still leaves the report
--SKIPIF--
<?php PHP_ZTS && die('skip a thread-safe PHP has no signal handlers of its own'); ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

script('slow.php', '$a = $b = range(1, 1000); $b[0] = 0; echo "ready\n"; while (true);');
$php = '$PHP -n -d disable_functions=pcntl_signal,pcntl_fork,pcntl_exec';
signal("$php \$COMMAND run -o report.json slow.php", ['INT'], toGroup: true);
listSites('report.json');
?>
--EXPECTF--
cowtrace: %s; the report is in report.json
signal 2
slow.php:2 {main} ASSIGN_DIM x1
