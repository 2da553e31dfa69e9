--TEST--
The built-in server saves each request, however it ends, and carries nothing over
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new BuiltInServer(["cowtrace.output=$folder/%n.json"]);
requestEach($server, $folder, ['normal', 'exit', 'exception', 'time-out', 'memory', 'deep-fatal', 'fiber', 'options', 'normal']);
?>
--EXPECT--
normal: made 1, saved 1 in 1 calls
exit: made 2, saved 2 in 2 calls
exception: made 3, saved 3 in 3 calls
time-out: made 4, saved 4 in 4 calls
memory: made 5, saved 5 in 5 calls, exhausted by array_merge
deep-fatal: made 6, saved 6 in 6 calls
fiber: made 7, saved 7 in 7 calls
options: made 8, saved 8 in 8 calls
normal: made 9, saved 9 in 9 calls
