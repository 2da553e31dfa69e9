--TEST--
A write that fails midway leaves no file
--FILE--
<?php
require __DIR__ . '/automatic.inc';

// The child inherits both: writes past one block then fail as they do on a full disk.
$limited = ['sh', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', PHP_BINARY, '-n'];
$folder = scratchFolder();
$settings = asOptions([loadCowtrace(), "cowtrace.output=$folder/report.json"]);
echo runCommand([...$limited, ...$settings, '-r', '$rows = $kept = range(1, 9); $rows[] = 1;'])[1];
printCopies(reportsIn($folder));
?>
--EXPECTF--
cowtrace: cannot save the report to /%s/report.json: File too large
no report
