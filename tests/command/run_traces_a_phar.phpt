--TEST--
run traces a phar, and the page shows source from inside it
--SKIPIF--
<?php
$modules = shell_exec(escapeshellarg(getenv('TEST_PHP_EXECUTABLE')) . ' -m');
str_contains($modules, 'Phar') || die('skip needs the extension Phar');
?>
--FILE--
<?php

require __DIR__ . '/command.inc';

script('build.php', <<<'PHP'
    $phar = new Phar('tool.phar');
    $phar['main.php'] = "<?php\n\$a = \$b = range(1, 1000);\n\$b[0] = 'in the phar';\necho \$argv[1], PHP_EOL;";
    $phar->setStub('<?php require "phar://" . __FILE__ . "/main.php"; __HALT_COMPILER();');
    PHP);
prepare('$PHP -d phar.readonly=0 build.php');
show('$PHP $COMMAND run -o report.json tool.phar hello 2>/dev/null');
listSites('report.json');
show('$PHP $COMMAND report report.json --format html | grep -c "id=.data.*in the phar"');
?>
--EXPECT--
> $PHP $COMMAND run -o report.json tool.phar hello 2>/dev/null
hello
main.php:3 {main} ASSIGN_DIM x1
> $PHP $COMMAND report report.json --format html | grep -c "id=.data.*in the phar"
1
