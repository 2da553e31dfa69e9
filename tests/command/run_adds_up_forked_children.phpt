--TEST--
run adds up the reports of forked children
--SKIPIF--
<?php function_exists('pcntl_fork') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/command.inc';

script('forks.php', <<<'PHP'
    $a = $b = $c = range(1, 1000);
    $b[0] = 0;
    for ($i = 0; $i < 3; $i++) {
        if (pcntl_fork() === 0) {
            $c[0] = 0;
            exit;
        }
        pcntl_wait($status);
    }
    PHP);
prepare('cowtrace run -o report.json forks.php');
listSites('report.json');
echo load('report.json')['run']['requests'], " processes\n";
?>
--EXPECT--
forks.php:6 {main} ASSIGN_DIM x3
forks.php:3 {main} ASSIGN_DIM x1
4 processes
