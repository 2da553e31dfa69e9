--TEST--
A report past the limit of file sizes leaves no file and kills nothing, though the log is full too
--SKIPIF--
<?php
exec('ulimit -c 0; ulimit -f 1; exec ' . escapeshellarg(PHP_BINARY) . " -n -r ''", result_code: $status);
$status === 0 || exit('skip PHP itself cannot start under the limit, as PHP 8.4 cannot under QEMU');
?>
--FILE--
<?php
require __DIR__ . '/automatic.inc';

[$folder, $log] = [scratchFolder(), scratchFolder() . '/log'];
file_put_contents($log, str_repeat('x', 1024));
$limited = function (array $settings, string $code) use ($folder): void {
    $php = [PHP_BINARY, '-n', ...asOptions([loadCowtrace(), ...$settings]), '-r', $code, $folder];
    [$status, $output] = runCommand(['sh', '-c', 'ulimit -c 0; ulimit -f 1; exec "$@"', 'sh', ...$php]);
    echo $output, "status $status, files: ", json_encode(array_slice(scandir($folder), 2)), "\n";
};
$copy = '$rows = $kept = range(1, 9); $rows[] = 1;';
$save = 'try { cowtrace_save("$argv[1]/report.json"); } catch (RuntimeException) { echo "thrown\n"; }';

$limited(["cowtrace.output=$folder/report.json"], $copy);
$limited(["cowtrace.output=$folder/report.json", "error_log=$log"], $copy);
$limited([], "cowtrace_start(); $copy $save");
echo "The program's own write still ends it, with SIGXFSZ:\n";
$limited([], "cowtrace_start(); $copy $save" . 'file_put_contents("$argv[1]/own", str_repeat("x", 9999));');
?>
--EXPECTF--
cowtrace: cannot save the report to /%s/report.json: File too large
status 0, files: []
status 0, files: []
thrown
status 0, files: []
The program's own write still ends it, with SIGXFSZ:
thrown
status 25, files: ["own"]
