--TEST--
The saved JSON is the same document as the array, whatever serialize_precision is
--INI--
serialize_precision=3
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$report = traceCode('foreach ($list as $v) { $list[] = 1; } $b = $text . "x"; $c = array_keys($map); copyOnce();');
$path = tempnam(sys_get_temp_dir(), 'cowtrace');
var_dump(cowtrace_save($path) === $path);
var_dump(json_decode(file_get_contents($path), true) === cowtrace_report(), count($report['sites']));

cowtrace_save($path, "a \"job\"\n\xFF");
showKeys(json_decode(file_get_contents($path), true)['run'], 'label');
printf("%o\n", fileperms($path) & 0777);
unlink($path);
?>
--EXPECT--
bool(true)
bool(true)
int(4)
label="a \"job\"\n\ufffd"
600
