--TEST--
The constructs behave the same from opcache, optimized and write-protected, while the hook comes and goes
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$opcache = ['opcache.enable_cli=1', 'opcache.protect_memory=1', 'opcache.file_update_protection=0'];
$load = extension_loaded('Zend OPcache') ? [] : ['zend_extension=opcache'];
[$status, $output] = runPhp([loadCowtrace(), ...$load, ...$opcache], ['-r', '
    require $argv[1];
    var_dump(opcache_is_script_cached($argv[1]));
    aroundTheLimit(fn () => cowtrace_running() ? cowtrace_stop() : cowtrace_start());
', __DIR__ . '/constructs.inc']);
echo $output, "status $status\n";
?>
--EXPECT--
bool(true)
kept, magic kept, kept, suspended, inner kept, resumed, property, included, evaluated, refused; 4 alive
0 alive
status 0
