--TEST--
New data is not repeated, at a reused address, nearly alike or taken piece by piece
--FILE--
<?php
require __DIR__ . '/derived.inc';

$table = <<<'CODE'
    for ($i = 0; $i < 60; $i++) { crc32(strtoupper(str_repeat(chr(97 + $i % 26), 4000))); }
    for ($i = 0; $i < 60; $i++) { crc32(strrev(str_pad("<$i>", 4000, '.', STR_PAD_BOTH))); }
    for ($i = 0; $i < 60; $i++) { crc32(strtoupper(str_pad("$i", 4000 + $i * 7 % 11, '.'))); }
    for ($i = 0; $i < 60; $i++) { count(array_reverse(range($i * 1000, $i * 1000 + 499))); }
    for ($i = 0; $i < 60; $i++) { count(array_reverse(array_map(fn ($n) => "row $i/$n", range(1, 99)))); }
    for ($i = 0; $i < 60; $i++) { count(array_reverse(array_map(fn ($n) => ['name' => "$i/$n"], range(1, 99)))); }
    for ($i = 0; $i < 60; $i++) { $cells = range($i * 1000, $i * 1000 + 99); array_shift($cells); unset($cells); }
    $long = implode(' ', range(1, 30000)); for ($i = 0; $i < 60; $i++) { crc32(strrev(substr($long, $i * 2000, 2000))); }
    for ($i = 0; $i < 60; $i++) { preg_match('/(?<a>\w)(?<b>.)(?<c>.)/s', $text, $m, PREG_OFFSET_CAPTURE, $i * 3); }
    for ($i = 0; $i < 60; $i++) { crc32(str_replace('word 7 ', "name $i", $text)); }
    for ($i = 0; $i < 60; $i++) { crc32("$text<p>$i</p>"); }
    CODE;
showDerived($table, 'repeatedVias');
?>
--EXPECT--
for ($i = 0; $i < 60; $i++) { crc32(strtoupper(str_repeat(chr(97 + $i % 26), 4000))); }
    none
for ($i = 0; $i < 60; $i++) { crc32(strrev(str_pad("<$i>", 4000, '.', STR_PAD_BOTH))); }
    none
for ($i = 0; $i < 60; $i++) { crc32(strtoupper(str_pad("$i", 4000 + $i * 7 % 11, '.'))); }
    none
for ($i = 0; $i < 60; $i++) { count(array_reverse(range($i * 1000, $i * 1000 + 499))); }
    none
for ($i = 0; $i < 60; $i++) { count(array_reverse(array_map(fn ($n) => "row $i/$n", range(1, 99)))); }
    none
for ($i = 0; $i < 60; $i++) { count(array_reverse(array_map(fn ($n) => ['name' => "$i/$n"], range(1, 99)))); }
    none
for ($i = 0; $i < 60; $i++) { $cells = range($i * 1000, $i * 1000 + 99); array_shift($cells); unset($cells); }
    none
$long = implode(' ', range(1, 30000)); for ($i = 0; $i < 60; $i++) { crc32(strrev(substr($long, $i * 2000, 2000))); }
    none
for ($i = 0; $i < 60; $i++) { preg_match('/(?<a>\w)(?<b>.)(?<c>.)/s', $text, $m, PREG_OFFSET_CAPTURE, $i * 3); }
    none
for ($i = 0; $i < 60; $i++) { crc32(str_replace('word 7 ', "name $i", $text)); }
    none
for ($i = 0; $i < 60; $i++) { crc32("$text<p>$i</p>"); }
    none
