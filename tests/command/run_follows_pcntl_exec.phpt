--TEST--
A script that replaces itself is reported before and after, and a failed pcntl_exec() counts nothing twice
--SKIPIF--
<?php function_exists('pcntl_exec') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/processes.inc';

script('restarts.php', ONE_COPY . ' pcntl_exec(PHP_BINARY, ["copy.php"]);');
echo trace('restarts.php')['run']['outcome'], "\n";
script('fails.php', ONE_COPY . ' @pcntl_exec("./missing"); $c = $a; $c[] = 1;');
trace('fails.php');
?>
--EXPECT--
> restarts.php
  0: restarts.php, parent none, exec, copies 1
  1: copy.php, parent 0, completed, copies 1
completed
> fails.php
  0: fails.php, parent none, completed, copies 2
