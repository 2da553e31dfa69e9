--TEST--
Beside each profiler, and with opcache, a PHP-FPM worker counts the same in every request
--FILE--
<?php
require __DIR__ . '/server.inc';
require __DIR__ . '/../neighbours/neighbours.inc';

$neighbours = [
    ['extension=' . neighbour('pcov'), 'pcov.enabled=1', 'pcov.directory=' . dirname(__DIR__)],
    ['extension=' . neighbour('excimer')],
    ['extension=' . neighbour('tideways_xhprof')],
    ['zend_extension=' . neighbour('xdebug'), 'xdebug.mode=coverage', 'xdebug.max_nesting_level=1000'],
];
$responses = [];
foreach ($neighbours as $settings) {
    // The optimizer would remove some of the program's copies.
    $server = new Fpm([...$settings, 'opcache.optimization_level=0', 'opcache.file_update_protection=0', 'cowtrace.memory=1']);
    for ($i = 0; $i < 3; $i++) {
        $responses[] = trim($server->send(dirname(__DIR__) . '/neighbours/program.php')());
    }
    $server->stop();
}
print_r(array_count_values($responses));
?>
--EXPECT--
Array
(
    [1 ADD_ARRAY_UNPACK, 1 FE_RESET_RW, 1 array_merge, 3 ASSIGN_OP, 7 ASSIGN_DIM; 7 calls; the neighbour works] => 12
)
