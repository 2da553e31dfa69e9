--TEST--
Source in a phar is quoted until the archive changes, and its checksum opens no stream
--EXTENSIONS--
phar
--INI--
phar.readonly=0
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

chdir(scratchFolder());
$phar = new Phar(getcwd() . '/app.phar');
$phar['src/job.php'] = "<?php\n\$list = range(1, 100);\n\$copy = \$list;\n\$copy[] = 1;\n";
cowtrace_start();
require $file = 'phar://' . getcwd() . '/app.phar/src/job.php';
cowtrace_stop();

$before = (int) fopen('php://memory', 'r');
$report = cowtrace_report();
echo (int) fopen('php://memory', 'r') - $before - 1, " streams\n";
echo json_encode(cowtrace_source($report, $file, 4, 4)), "\n";
echo implode(preg_grep('/^   app/', explode("\n", cowtrace_summary($report, sort: 'bytes')))), "\n";

$phar['other.php'] = '<?php';
echo cowtrace_source($report, $file, 4, 4)['state'], "\n";
?>
--EXPECT--
0 streams
{"state":"same","lines":{"4":"$copy[] = 1;"}}
   app.phar/src/job.php:4  $copy[] = 1;
changed
