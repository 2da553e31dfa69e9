--TEST--
cowtrace.patches compiles another text under a file's own name, and no script can set it
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

chdir($folder = scratchFolder());
mkdir('patches');
file_put_contents('a.php', '<?php echo "original\n";');
file_put_contents('patches/' . sha1("$folder/a.php"), '<?php echo "patched ", basename(__FILE__), "\n";');
file_put_contents('main.php', '<?php var_dump(ini_set("cowtrace.patches", "patches")); require "a.php"; @include "none";');
$php = [getenv('TEST_PHP_EXECUTABLE'), '-n', '-d', 'extension=' . getenv('COWTRACE_EXTENSION')];

echo runCommand([...$php, 'main.php'])[1];
var_dump(count(glob('patches/*.used')));
foreach (['off', 'full'] as $mode) {
    echo runCommand([...$php, '-d', "cowtrace.mode=$mode", '-d', "cowtrace.patches=$folder/patches", 'main.php'])[1];
}
echo runCommand([...$php, '-d', "cowtrace.patches=$folder/patches", 'a.php'])[1];
var_dump(count(glob('patches/*.used')));
?>
--EXPECT--
bool(false)
original
int(0)
bool(false)
patched a.php
bool(false)
patched a.php
patched a.php
int(1)
