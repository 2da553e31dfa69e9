--TEST--
Ctrl-C leaves the report of a parent and its workers, and no temporary file
--SKIPIF--
<?php function_exists('pcntl_signal') || die('skip needs pcntl built into PHP'); ?>
--FILE--
<?php

require __DIR__ . '/processes.inc';

script('worker.php', ONE_COPY . ' echo "ready\n"; sleep(60);');
script('main.php', <<<'PHP'
    foreach ([0, 1] as $n) {
        $workers[] = proc_open([PHP_BINARY, 'worker.php'], [1 => ['pipe', 'w']], $pipes[$n]);
        $line = fgets($pipes[$n][1]);
    }
    echo $line;
    sleep(60);
    PHP);
signal('cowtrace run -o report.json main.php', ['INT'], toGroup: true);
$report = load('report.json');
echo implode(' ', array_column($report['processes'], 'outcome')), ", {$report['totals']['copies']} copies\n";
show('ls -A $TMPDIR');
?>
--EXPECTF--
cowtrace: %s; the report is in report.json
signal 2
signal signal signal, 2 copies
> ls -A $TMPDIR
