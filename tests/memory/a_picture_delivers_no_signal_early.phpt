--TEST--
A picture does not call a signal handler before the program asks for it
--SKIPIF--
<?php extension_loaded('pcntl') || exit('skip needs pcntl'); ?>
--FILE--
<?php
cowtrace_start(memory: true);
pcntl_signal(SIGUSR1, fn () => print "handled\n");
exec('kill -USR1 ' . getmypid());
$large = str_repeat('x', 4 << 20);
echo "dispatching\n";
pcntl_signal_dispatch();

pcntl_async_signals(true);
array_map(fn () => [str_repeat('x', 8 << 20), exec('kill -USR1 ' . getmypid())], [1]);
echo cowtrace_report()['memory']['pictured_bytes'] >> 20, "\n";
?>
--EXPECT--
dispatching
handled
handled
12
