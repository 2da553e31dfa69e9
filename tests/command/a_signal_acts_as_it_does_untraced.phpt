--TEST--
SIGTERM does to a traced script just what it does to an untraced one
--SKIPIF--
<?php function_exists('pcntl_signal') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

function compare(string $name, string $code, string $options = ''): void
{
    script('script.php', '$a = $b = range(1, 1000); $b[0] = 0; $kill = "kill " . getmypid(); ' . $code);
    $endings = [];
    foreach (['', '-d extension=$COWTRACE_EXTENSION -d cowtrace.output=report.json'] as $tracing) {
        ob_start();
        signal("\$PHP -n $options $tracing script.php", str_contains($code, 'ready') ? ['TERM'] : []);
        $endings[] = trim(ob_get_clean());
    }
    echo "$name: ", implode(' BUT ', array_unique($endings)), ', ', load('report.json')['run']['outcome'], "\n";
    unlink('report.json');
}

$pair = '$pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0); $none = null;';
$masked = 'pcntl_sigprocmask(SIG_BLOCK, array_diff(range(1, 31), [SIGTERM]));';
compare('all else masked', "$masked $pair echo \"ready\n\"; fgets(\$pair[0]); echo 'went on';");
compare('children ignored', "pcntl_signal(SIGCHLD, SIG_IGN); echo \"ready\n\"; sleep(60); echo 'went on';");
$strict = 'set_error_handler(fn () => print "handler ");';
compare('error handler', "$strict $pair echo \"ready\n\"; stream_select(\$pair, \$none, \$none, 60);");
compare('masked to the end', 'echo "\n"; pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]); exec($kill); echo "went on ";');
$unmask = 'pcntl_sigprocmask(SIG_UNBLOCK, [SIGTERM]); echo "too far";';
compare('masked a while', 'echo "\n"; pcntl_sigprocmask(SIG_BLOCK, [SIGTERM]); exec($kill); echo "went on "; ' . $unmask);
$jit = is_file(ini_get('extension_dir') . '/opcache.so') ? '-d zend_extension=opcache' : '';
$jit .= ' -d opcache.enable_cli=1 -d opcache.jit_buffer_size=8M -d opcache.file_update_protection=0 -d cowtrace.mode=light';
foreach (['function', 'tracing'] as $kind) {
    compare("$kind JIT", 'echo "ready\n"; for ($i = 0;; $i++);', "$jit -d opcache.jit=$kind");
}
$busy = 'for ($i = 0;; $i++) { $all[$i % 9000] = [str_repeat("x", $i % 300), $i]; $i === 500 && print "ready\n"; }';
compare('allocating', $busy, '-d cowtrace.memory=1');
?>
--EXPECT--
all else masked: signal 15, signal
children ignored: signal 15, signal
error handler: signal 15, signal
masked to the end: went on status 0, completed
masked a while: went on signal 15, signal
function JIT: signal 15, signal
tracing JIT: signal 15, signal
allocating: signal 15, signal
