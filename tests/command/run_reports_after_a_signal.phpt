--TEST--
Ctrl-C and SIGTERM leave the report so far, wherever the script is, and it runs no further
--SKIPIF--
<?php function_exists('pcntl_signal') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

function stop(string $name, string $code, array $signals, bool $toGroup = false): void
{
    script('slow.php', 'register_shutdown_function(fn () => print "shutdown\n"); $a = $b = range(1, 1000); $b[0] = 0; ' . $code . ' echo "went on\n";');
    ob_start();
    signal('cowtrace run -o report.json slow.php', $signals, $toGroup);
    $ending = preg_replace('/cowtrace: .*report.json\n/', '', ob_get_clean());
    $report = load('report.json');
    echo "$name: {$report['run']['outcome']}, {$report['sites'][0]['count']} copy, $ending";
    unlink('report.json');
}

$ready = 'echo "ready\n";';
stop('running', "$ready while (true);", ['INT'], toGroup: true);
stop('again and again', "$ready while (true);", ['TERM', 'TERM', 'TERM', 'TERM', 'TERM'], toGroup: true);
stop('asleep', "$ready sleep(60);", ['TERM']);
$pair = '$pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0); $none = null;';
stop('selecting', "$pair $ready stream_select(\$pair, \$none, \$none, 60);", ['TERM']);
stop('reading', "$pair $ready fgets(\$pair[0]);", ['INT']);
stop('in a built-in', "$ready hash_pbkdf2('sha256', 'a', 'b', 2_000_000_000);", ['TERM', 'TERM']);
$handler = 'function () { echo "tidied, "; pcntl_signal(SIGTERM, SIG_DFL); exec("kill " . getmypid()); }';
stop('default restored', "pcntl_signal(SIGTERM, $handler); $ready while (true) { pcntl_signal_dispatch(); }", ['TERM']);
show('ls -A $TMPDIR');
?>
--EXPECT--
running: signal, 1 copy, signal 2
again and again: signal, 1 copy, signal 15
asleep: signal, 1 copy, signal 15
selecting: signal, 1 copy, signal 15
reading: signal, 1 copy, signal 2
in a built-in: signal, 1 copy, signal 15
default restored: signal, 1 copy, tidied, signal 15
> ls -A $TMPDIR
