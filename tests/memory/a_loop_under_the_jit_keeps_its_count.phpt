--TEST--
A loop that a JIT compiled makes each pass once while the heap is pictured
--SKIPIF--
<?php is_file(ini_get('extension_dir') . '/opcache.so') || extension_loaded('Zend OPcache') || exit('skip needs opcache'); ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$folder = scratchFolder();
file_put_contents("$folder/loop.php", <<<'PHP'
    <?php
    class P { function __construct(public int $x) {} }
    function make() { $a = []; for ($i = 0; $i < 100000; $i++) { $a[] = new P($i); } return $a; }
    function total() { $a = make(); return count($a) . ' ' . array_sum(array_column($a, 'x')); }
    echo total(), "\n";
    PHP);
$opcache = extension_loaded('Zend OPcache') ? [] : ['zend_extension=opcache'];
foreach (['tracing', 'function'] as $jit) {
    $settings = [...$opcache, 'opcache.enable_cli=1', "opcache.jit=$jit", 'opcache.jit_buffer_size=16M'];
    array_push($settings, loadCowtrace(), 'cowtrace.mode=light', 'cowtrace.memory=1', "cowtrace.output=$folder/r.json");
    echo runPhp([...$settings, 'opcache.file_update_protection=0'], ["$folder/loop.php"])[1];
    $memory = json_decode(file_get_contents("$folder/r.json"), true)['memory'];
    echo $memory['retainers'][0]['name'], ' ', var_export($memory['pictured_bytes'] > 0.6 * $memory['peak_bytes'], true), "\n";
}
?>
--EXPECT--
100000 4999950000
$a true
100000 4999950000
$a true
