--TEST--
A site is repeated if it keeps going over the same data or its own result
--FILE--
<?php
require __DIR__ . '/derived.inc';

$table = <<<'CODE'
    for ($i = 0; $i < 60; $i++) { $made = strtoupper($text); }
    for ($i = 0; $i < 60; $i++) { $text = substr_replace($text, '#', $i * 100, 1); }
    for ($i = 0; $i < 60; $i++) { [, $text] = explode("\n", $text, 2); }
    for ($i = 0; $i < 60; $i++) { $made = strtoupper(substr($text, $i * 7 % 50)); }
    for ($i = 0; $i < 60; $i++) { $list[] = $i; $made = implode(',', $list); }
    for ($i = 0; $i < 60; $i++) { unset($map['key ' . $i * 37 % 999 + 1]); $made = array_flip($map); }
    for ($i = 0; $i < 60; $i++) { $list = array_reverse(array_merge($list, [$i])); }
    for ($i = 0; $i < 60; $i++) { $text = strrev(str_rot13($text)); $text = str_shuffle($text); }
    $queue = range(1, 500); for ($i = 0; $i < 60; $i++) { array_shift($queue); $queue[] = $i; }
    $other = strrev($text); for ($i = 0; $i < 60; $i++) { $made = strtoupper($i % 2 ? $text : $other); }
    for ($i = 0; $i < 60; $i++) { $kept = $list; $list[$i] = 0; }
    for ($i = 0; $i < 60; $i++) { $text = "$i" . $text; }
    for ($i = 0; $i < 60; $i++) { $text = implode('', [$text, $i]); }
    for ($i = 0; $i < 60; $i++) { $text = str_replace("word $i ", str_repeat('#', $i % 13), $text); }
    CODE;
showDerived($table, 'repeatedVias');
?>
--EXPECT--
for ($i = 0; $i < 60; $i++) { $made = strtoupper($text); }
    strtoupper
for ($i = 0; $i < 60; $i++) { $text = substr_replace($text, '#', $i * 100, 1); }
    substr_replace
for ($i = 0; $i < 60; $i++) { [, $text] = explode("\n", $text, 2); }
    explode
for ($i = 0; $i < 60; $i++) { $made = strtoupper(substr($text, $i * 7 % 50)); }
    strtoupper, substr
for ($i = 0; $i < 60; $i++) { $list[] = $i; $made = implode(',', $list); }
    implode
for ($i = 0; $i < 60; $i++) { unset($map['key ' . $i * 37 % 999 + 1]); $made = array_flip($map); }
    array_flip
for ($i = 0; $i < 60; $i++) { $list = array_reverse(array_merge($list, [$i])); }
    array_merge, array_reverse
for ($i = 0; $i < 60; $i++) { $text = strrev(str_rot13($text)); $text = str_shuffle($text); }
    str_rot13, str_shuffle, strrev
$queue = range(1, 500); for ($i = 0; $i < 60; $i++) { array_shift($queue); $queue[] = $i; }
    array_shift
$other = strrev($text); for ($i = 0; $i < 60; $i++) { $made = strtoupper($i % 2 ? $text : $other); }
    strtoupper
for ($i = 0; $i < 60; $i++) { $kept = $list; $list[$i] = 0; }
    ASSIGN_DIM
for ($i = 0; $i < 60; $i++) { $text = "$i" . $text; }
    CONCAT
for ($i = 0; $i < 60; $i++) { $text = implode('', [$text, $i]); }
    implode
for ($i = 0; $i < 60; $i++) { $text = str_replace("word $i ", str_repeat('#', $i % 13), $text); }
    str_replace
