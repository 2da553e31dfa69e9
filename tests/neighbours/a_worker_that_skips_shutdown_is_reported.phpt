--TEST--
A forked worker that an extension ends with _exit() leaves its report and its status
--FILE--
<?php

require __DIR__ . '/../command/processes.inc';

script('forks.php', '$libc = FFI::cdef("void _exit(int);");
if (pcntl_fork() === 0) { register_shutdown_function(fn () => print "shutdown\n"); ' . ONE_COPY . ' $libc->_exit(7); }
pcntl_wait($status);
echo pcntl_wexitstatus($status), "\n";');
trace('-d extension=ffi forks.php');
?>
--EXPECT--
> -d extension=ffi forks.php
7
  0: forks.php, parent none, completed, copies 0
  1: forks.php, parent 0, exit, copies 1
