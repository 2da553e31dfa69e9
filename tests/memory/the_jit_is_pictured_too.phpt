--TEST--
Under the JIT the lines and the retainers are there
--SKIPIF--
<?php is_file(ini_get('extension_dir') . '/opcache.so') || extension_loaded('Zend OPcache') || exit('skip needs opcache'); ?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';
require __DIR__ . '/memory.inc';

$report = scratchFolder() . '/report.json';
$opcache = extension_loaded('Zend OPcache') ? [] : ['zend_extension=opcache'];
foreach (['tracing', 'function'] as $jit) {
    $settings = [...$opcache, 'opcache.enable_cli=1', "opcache.jit=$jit", 'opcache.jit_buffer_size=16M'];
    array_push($settings, loadCowtrace(), 'cowtrace.mode=light', 'cowtrace.memory=1', "cowtrace.output=$report");
    echo runPhp([...$settings, 'opcache.file_update_protection=0'], [__DIR__ . '/programs/repeated_labels.php'])[1];
    $memory = json_decode(file_get_contents($report), true)['memory'];
    $finding = $memory['findings'][0];
    echo "{$finding['kind']} at line {$finding['line']} in {$memory['retainers'][$finding['retainer']]['name']}\n";
    var_dump($memory['explained_bytes'] > 0.95 * $memory['pictured_bytes']);
}
?>
--EXPECT--
7
equal at line 9 in $labels[...]
bool(true)
7
equal at line 9 in $labels[...]
bool(true)
