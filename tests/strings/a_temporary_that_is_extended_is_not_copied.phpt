--TEST--
A concatenation that extends a temporary in place counts only what it adds
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$bytes = fn (string $code): int => traceCode($code)['totals']['bytes'];
$oneText = $bytes('$b = $text; $b[0] = "x";');
var_dump($bytes('$b = str_repeat("a", 100000) . $text;') === $oneText);
?>
--EXPECT--
bool(true)
