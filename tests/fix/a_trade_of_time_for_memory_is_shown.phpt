--TEST--
A patch that lowers the peak and costs CPU time does not pass, and the message gives both
--FILE--
<?php

require __DIR__ . '/trials.inc';

script('a.php', "\$text = str_repeat('x', 8 << 20);\necho \"done\\n\";");
// The patch spends until the process has had eight times what its start took, however fast the machine is.
$spend = 'function used() { $u = getrusage(); return $u["ru_utime.tv_sec"] + $u["ru_stime.tv_sec"]'
    . ' + ($u["ru_utime.tv_usec"] + $u["ru_stime.tv_usec"]) / 1e6; } for ($end = 8 * used() + 0.1; used() < $end;);';
file_put_contents('new', str_replace("\$text = str_repeat('x', 8 << 20);", $spend, file_get_contents('a.php')));
output('diff -u a.php new >a.diff; rm new');
echo output('cowtrace fix --try --patch a.diff a.php 2>../log');
?>
--EXPECTF--
cowtrace: 0 of 1 patch passed.

Left out: a.php:%d behaved the same and lowered the peak from %f MB to %s, but took %d% more CPU time.
