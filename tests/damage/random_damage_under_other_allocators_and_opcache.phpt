--TEST--
The same holds with the system's allocator, with the allocator hooked, and with code in protected shared memory
--SKIPIF--
<?php
require __DIR__ . '/skip.inc';
?>
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

function damage(int $firstSeed, array $settings, array $environment = []): void
{
    $code = "require \$argv[1]; ini_get('cowtrace.memory') && cowtrace_start(); Damage\\run($firstSeed, 150);";
    [$status, $output] = runPhp([loadCowtrace(), ...$settings], ['-r', $code, __DIR__ . '/damage.inc'], $environment);
    echo strtr($output, "\n", ';'), " status $status\n";
}

damage(2001, [], ['USE_ZEND_ALLOC' => '0']);
damage(3001, ['cowtrace.memory=1']);
damage(4001, [
    ...extension_loaded('Zend OPcache') ? [] : ['zend_extension=opcache'],
    'opcache.enable_cli=1', 'opcache.protect_memory=1', 'opcache.file_update_protection=0',
]);
?>
--EXPECT--
15 sorts of structure;the damage was met;all is found again; status 0
15 sorts of structure;the damage was met;all is found again; status 0
15 sorts of structure;the damage was met;all is found again; status 0
