--TEST--
A damaged report that would not fit in memory gets one line and status 2
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

chdir(scratchFolder());
$check = function (string $item, int $times, int $megabytes): void {
    file_put_contents('r.json', '{"format":1,"sites":[' . str_repeat("$item,", $times) . "$item]}");
    $command = [PHP_BINARY, '-n', __DIR__ . '/../../bin/cowtrace', 'check', 'r.json', '--max-copies', '1'];
    [$status, $output] = runCommand(['sh', '-c', 'ulimit -v ' . $megabytes * 1024 . '; exec "$@"', 'sh', ...$command]);
    echo $output, "status $status\n";
};
$check('[1]', 8_000_000, 1500);
$check('{"bytes":1234567890,"count":1234567890}', 800_000, 400);
?>
--EXPECTF--
cowtrace: r.json is damaged, or not a cowtrace report: it has far more lists and objects than a report of its size
status 2
cowtrace: r.json needs about %f MB of memory to be read, and `ulimit -v` leaves less
status 2
