--TEST--
A process that saves again notices a file that changed, also if its size and time stayed
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$file = scratchFolder() . '/copies.php';
file_put_contents($file, '<?php $b = $a = range(1, 9); $b[] = 1;');
$time = filemtime($file);
cowtrace_start();
require $file;
$isRight = fn (): bool => array_column(cowtrace_report()['sources'], 'checksum', 'file')[$file] === hash_file('crc32b', $file);

// Only a file that has settled is remembered.
usleep(2_050_000);
var_dump($isRight(), $isRight());
file_put_contents($file, '<?php $b = $a = range(1, 9); $b[] = 2;');
touch($file, $time);
var_dump($isRight());
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
