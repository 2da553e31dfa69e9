--TEST--
Composer, which restarts itself without Xdebug from a joined php.ini, is still traced
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

$profilers = trim(shell_exec(escapeshellarg(CHECKOUT . '/scripts/profilers') . ' 2>/dev/null'));
mkdir('ini');
file_put_contents('ini/xdebug.ini', "zend_extension=$profilers/xdebug.so\n");
putenv('PHP_INI_SCAN_DIR=:' . getcwd() . '/ini');
putenv('COMPOSER_ALLOW_SUPERUSER=1');
putenv('XDEBUG_MODE=develop');

var_dump(output('$PHP $COMMAND run -o report.json composer about 2>&1 | grep -v ^cowtrace:') === output('composer about'));
foreach (load('report.json')['processes'] as $row) {
    echo basename($row['script']), ', parent ', $row['parent'] ?? 'none', "\n";
}
?>
--EXPECT--
bool(true)
composer, parent none
composer, parent 0
