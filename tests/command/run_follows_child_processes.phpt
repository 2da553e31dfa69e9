--TEST--
run follows proc_open() and shells to any depth, unless --no-children is given
--FILE--
<?php

require __DIR__ . '/processes.inc';

script('worker.php', ONE_COPY . ' system("php copy.php; php copy.php"); exit(4);');
script('main.php', 'echo proc_close(proc_open([PHP_BINARY, "worker.php"], [], $pipes)), "\n";');
$start = microtime(true);
$report = trace('main.php');
echo basename($report['run']['script']), ", {$report['run']['outcome']}, {$report['totals']['copies']} copies\n";
var_dump($report['run']['seconds'] < microtime(true) - $start, $report['run']['overhead_cpu_seconds'] > 0);
save('sum.json', $report);
echo output('cowtrace report sum.json | grep -o "#.*\|over . processes"');
trace('--no-children main.php');

// Its own configuration loads the extension too.
script('again.php', 'passthru("php -d extension=$argv[1] copy.php 2>&1");');
trace('again.php $COWTRACE_EXTENSION');
?>
--EXPECT--
> main.php
4
  0: main.php, parent none, completed, copies 0
  1: worker.php, parent 0, exit, copies 1
  2: copy.php, parent 1, completed, copies 1
  3: copy.php, parent 1, completed, copies 1
main.php, completed, 3 copies
bool(true)
bool(true)
over 4 processes
#1 main.php
#2 worker.php, started by #1
#3 copy.php, started by #2
#4 copy.php, started by #2
> --no-children main.php
4
  0: main.php, parent none, completed, copies 0
> again.php $COWTRACE_EXTENSION
  0: again.php, parent none, completed, copies 0
  1: copy.php, parent 0, completed, copies 1
