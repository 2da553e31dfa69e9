--TEST--
In light mode array_merge and the other rebuilds are derived
--INI--
cowtrace.mode=light
--FILE--
<?php
require __DIR__ . '/derived.inc';

$table = <<<'CODE'
    $made = array_merge($list, [1]);
    $made = substr($text, 1);
    $own = range(1, 900); array_shift($own); array_unshift($own, 1); array_splice($own, 1, 1);
    $made = array_merge([1], [2]);
    $made = array_replace($list, [1]);
    CODE;
showDerived($table, 'derivedVias');
?>
--EXPECT--
$made = array_merge($list, [1]);
    array_merge array x1
$made = substr($text, 1);
    substr string x1
$own = range(1, 900); array_shift($own); array_unshift($own, 1); array_splice($own, 1, 1);
    array_shift array x1, array_splice array x1, array_unshift array x1
$made = array_merge([1], [2]);
    none
$made = array_replace($list, [1]);
    none
