--TEST--
Each check on generated programs fails when it should
--SKIPIF--
<?php require __DIR__ . '/skip_under_memory_checkers.inc'; ?>
--FILE--
<?php
use Cowtrace\Tests\Generated\{Batch, Campaign, Configuration};

require __DIR__ . '/load.inc';

function check(string $code, Configuration $configuration): void
{
    $start = '<?php namespace Program1; use Cowtrace\Tests\Generated as G; class Own {} $a = range(1, 8); $b = $a;';
    foreach ((new Campaign([]))->differences(new Batch([1 => "$start\n$code"]), $configuration) as $difference) {
        echo $difference, "\n";
    }
}

$plain = Configuration::named('plain');
check('var_dump(extension_loaded("cowtrace"));', $plain);
check('if (extension_loaded("cowtrace")) { echo "leaving"; exit(3); }', $plain);
check('$a[0] = 0; G\allocated(__LINE__, 1);', $plain);
check('$a[0] = 0; // planted: write; global c', $plain);
check('$a[0] = 0; // planted: none', $plain);
check('$magic = new G\Magic($a, ""); $magic->rows += [9 => 9];', Configuration::named('no-probe'));
check('if (ini_get("cowtrace.mode") === "light") { $a[0] = 0; }', Configuration::named('light'));

$jit = Configuration::named('function-jit');
check('', new Configuration('idle JIT', ['opcache.jit' => 'off'] + $jit->settings, $jit->inForce, $jit->baseline));
$cache = Configuration::named('file-cache');
check('', new Configuration('cold cache', $cache->settings, $cache->inForce, $cache->baseline));
?>
--EXPECTF--
output line 1 is "bool(true)", not "bool(false)"
PHP ended with status 3 after: leaving
line 2: reported %d bytes, PHP allocated 1
line 2: planted "write; global c", reported "1 write; global $b"
line 2: planted "none", reported "1 write; global $b"
line 2, array operator by ASSIGN_OBJ_OP: predicted none, probed %d bytes in 1
light mode counted %d duplications, full mode %d
idle JIT needs [opcache, optimizer, function JIT, light mode, probe] in force, not [optimizer, opcache, light mode, probe]
cold cache needs [opcache, optimizer, full mode, probe, file cache] in force, not [optimizer, opcache, full mode, probe]
