--TEST--
run takes php in front, a command on the PATH and a shell script, and keeps their output and status
--FILE--
<?php

require __DIR__ . '/processes.inc';

program('../bin/tool', "#!/usr/bin/env php\n<?php " . ONE_COPY . ' echo $argv[1], "\n";');
program('twice', "#!/bin/sh\ntool one && php copy.php\nexit 3");
trace('php copy.php');
trace('tool hunter2');
trace('./twice');
echo str_contains(json_encode(trace("sh -c 'tool hunter2 | cat'")), 'hunter2') ? "arguments\n" : "no arguments\n";
show('cowtrace run no-such-tool');
show('cowtrace run --no-children ./twice');
show('cowtrace run true');
show('ls -A $TMPDIR');
?>
--EXPECTF--
> php copy.php
  0: copy.php, parent none, completed, copies 1
> tool hunter2
hunter2
  0: tool, parent none, completed, copies 1
> ./twice
one
[status 3]
  0: tool, parent none, completed, copies 1
  1: copy.php, parent none, completed, copies 1
> sh -c 'tool hunter2 | cat'
hunter2
  0: tool, parent none, completed, copies 1
no arguments
> cowtrace run no-such-tool
cowtrace: cannot run no-such-tool: no such file or command
[status 2]
> cowtrace run --no-children ./twice
cowtrace: cannot trace ./twice by itself: it is no PHP script
[status 2]
> cowtrace run true
cowtrace: true left no report: it started no PHP that could be traced, which is %s
[status 2]
> ls -A $TMPDIR
