--TEST--
run passes signals on to the script, and ends by the signal that ended it
--FILE--
<?php

require __DIR__ . '/command.inc';

function signal(int $signal, string $script, string $launcher = ''): void
{
    $process = proc_open("exec $launcher cowtrace run -o /dev/null $script", [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    fgets($pipes[1]);
    proc_terminate($process, $signal);
    echo stream_get_contents($pipes[1]);
    while (($state = proc_get_status($process))['running']) {
        usleep(1000);
    }
    echo $state['signaled'] ? "signal {$state['termsig']}\n" : "status {$state['exitcode']}\n";
}

script('sleeps.php', 'echo "ready\n"; sleep(60);');
signal(SIGTERM, 'sleeps.php');
signal(SIGINT, 'sleeps.php');

script('handles.php', 'pcntl_async_signals(true); pcntl_signal(SIGTERM, fn () => exit(15)); echo "ready\n"; while (true) { usleep(1000); }');
signal(SIGTERM, 'handles.php');

echo "A hang-up, without and with nohup:\n";
signal(SIGHUP, 'sleeps.php', 'env --default-signal=HUP');
script('hangs_up.php', 'echo "ready\n"; exec("kill -HUP " . getmypid()); echo "survived\n";');
signal(SIGHUP, 'hangs_up.php', 'nohup');
show('ls -A $TMPDIR');
?>
--EXPECT--
cowtrace: sleeps.php was killed by signal 15 before its report was saved
signal 15
cowtrace: sleeps.php was killed by signal 2 before its report was saved
signal 2
status 15
A hang-up, without and with nohup:
cowtrace: sleeps.php was killed by signal 1 before its report was saved
signal 1
survived
status 0
> ls -A $TMPDIR
