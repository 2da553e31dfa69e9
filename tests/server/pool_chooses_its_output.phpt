--TEST--
A pool of PHP-FPM can set its own output and sample rate
--FILE--
<?php
require __DIR__ . '/server.inc';

foreach ([1, 0] as $rate) {
    $folder = scratchFolder();
    $server = new Fpm([], [
        "php_admin_value[cowtrace.output] = $folder/%n.json",
        "php_admin_value[cowtrace.sample_rate] = $rate",
    ]);
    $server->get('copies=1');
    $server->get('copies=2');
    $server->stop();
    echo json_encode(array_map('copiesIn', reportsIn($folder))), "\n";
}
?>
--EXPECT--
{"1.json":1,"2.json":2}
[]
