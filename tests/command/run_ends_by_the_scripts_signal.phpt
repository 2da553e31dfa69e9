--TEST--
run passes a signal on to the script once, and ends as the script did
--SKIPIF--
<?php function_exists('pcntl_signal') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

script('handles.php', <<<'PHP'
    pcntl_async_signals(true);
    $count = 0;
    pcntl_signal(SIGTERM, function () use (&$count) { $count++; });
    echo "ready\n";
    for ($after = 0; $after < 50; $after += $count) {
        usleep(10_000);
    }
    exit(10 + $count);
    PHP);
signal('cowtrace run -o /dev/null handles.php', ['TERM']);
signal('cowtrace run -o /dev/null handles.php', ['TERM'], toGroup: true);

echo "A hang-up, without and with nohup:\n";
script('sleeps.php', 'echo "ready\n"; sleep(60);');
signal('env --default-signal=HUP cowtrace run -o /dev/null sleeps.php', ['HUP']);
script('hangs_up.php', 'echo "ready\n"; exec("kill -HUP " . getmypid()); echo "survived\n";');
signal('nohup cowtrace run -o /dev/null hangs_up.php', ['HUP']);
show('ls -A $TMPDIR');
?>
--EXPECT--
status 11
status 11
A hang-up, without and with nohup:
cowtrace: sleeps.php was killed by signal 1 before its report was saved
signal 1
survived
status 0
> ls -A $TMPDIR
