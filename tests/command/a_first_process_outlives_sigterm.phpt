--TEST--
A container's first process outlives SIGTERM with its alarm and its settings, and its fork does not
--SKIPIF--
<?php
function_exists('pcntl_signal') || die('skip needs pcntl built into PHP');
exec('unshare -rpf true 2>&1', $output, $status);
$status === 0 || die('skip needs the right to make a PID namespace');
?>
--FILE--
<?php

require __DIR__ . '/command.inc';

script('first.php', <<<'PHP'
    pcntl_signal(SIGALRM, fn () => null);
    pcntl_alarm(1000);
    error_reporting(12345);
    if (pcntl_fork() === 0) {
        exec('kill ' . getmypid());
        exit;
    }
    pcntl_wait($status);
    exec('kill ' . getmypid());
    echo getmypid(), ' ', pcntl_wtermsig($status), ' ', error_reporting(), ' ', pcntl_alarm(0) > 900 ? 'alarm' : 'none', "\n";
    PHP);
echo output('unshare -rpf $PHP -n first.php');
echo output('unshare -rpf $PHP -n -d extension=$COWTRACE_EXTENSION -d cowtrace.output=%p.json first.php');
echo load('1.json')['run']['outcome'], ' ', load('2.json')['run']['outcome'], "\n";
?>
--EXPECT--
1 15 12345 alarm
1 15 12345 alarm
completed signal
