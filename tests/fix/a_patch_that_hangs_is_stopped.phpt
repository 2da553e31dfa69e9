--TEST--
A patch that hangs, or prints without end, is stopped with its children
--FILE--
<?php

require __DIR__ . '/trials.inc';

program();
change('file_put_contents("pid", getmypid()); sleep(100);');
trial('--patch a.diff sh -c \'"$PHP" -d x=1 a.php; true\'');
echo preg_match('/\) [^Z]/', (string) @file_get_contents('/proc/' . file_get_contents('pid') . '/stat')) ? "alive\n" : "gone\n";
change('for (;;) echo str_repeat("x", 1000);');
trial();
?>
--EXPECT--
changed did not end, and was stopped ...
gone
changed did not end, and was stopped ...
