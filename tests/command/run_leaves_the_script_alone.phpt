--TEST--
run leaves input, output, arguments and exit status alone
--FILE--
<?php

require __DIR__ . '/command.inc';

script('echo.php', 'echo json_encode($argv), strtoupper(fgets(STDIN)); fwrite(STDERR, "oops\n"); exit(3);');
show('echo in | cowtrace run echo.php --help -o "a b" "" -- -d 2>errors');
show('head -n 2 errors | cut -c 1-9');

// The script and the shell share one position in a file.
show('{ echo before; echo in | cowtrace run echo.php 2>/dev/null; echo after; } >log; cat log');
show('ls -A $TMPDIR');
?>
--EXPECT--
> echo in | cowtrace run echo.php --help -o "a b" "" -- -d 2>errors
["echo.php","--help","-o","a b","","--","-d"]IN
[status 3]
> head -n 2 errors | cut -c 1-9
oops
cowtrace:
> { echo before; echo in | cowtrace run echo.php 2>/dev/null; echo after; } >log; cat log
before
["echo.php"]IN
after
> ls -A $TMPDIR
