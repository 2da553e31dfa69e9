--TEST--
Ctrl-C ends a trial, writes no patch, puts compared files back and leaves no temporary file
--FILE--
<?php

require __DIR__ . '/trials.inc';

program('file_put_contents("out", 1);');
file_put_contents('out', "before\n");
change('file_put_contents("out", "half"); touch("../running"); sleep(100);');
$command = 'exec env --default-signal=INT setsid cowtrace fix --try --apply --compare out --patch a.diff a.php';
$process = proc_open($command, [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes, getcwd());
for ($pid = proc_get_status($process)['pid']; !file_exists('../running') && proc_get_status($process)['running'];) {
    usleep(5000);
}
exec("kill -INT -$pid");
echo stream_get_contents($pipes[1]);
echo output('cat out; grep -c array_merge a.php; ls -A . "$TMPDIR" | grep -c cowtrace-[0-9a-f]');
?>
--EXPECT--
cowtrace: this runs your program many times, with changed code. Use tests, or data that can be thrown away.
cowtrace: tracing the unchanged program
cowtrace: running the unchanged program twice
cowtrace: trying patch 1 of 1, a.php:4
cowtrace: stopped; no patch was written
before
1
0
[status 1]
