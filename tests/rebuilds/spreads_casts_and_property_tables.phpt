--TEST--
Spreads, casts and the property table of a foreach are rebuilds
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = [...$list];
    $b = [0, ...$list, 1];
    $e = []; $b = [...$list, ...$e];
    $b = [...[...$list], ...$list];
    $e = []; $b = [...$e]; $c = [1, ...$e];
    $b = (array) $box; $c = (array) $box;
    $b = (array) $list; $c = (array) 1; $d = (bool) $box;
    $o = new stdClass(); $o->a = 1; $b = (array) $o;
    foreach ($box as $v) {} foreach ($box as $v) {}
    $o = new stdClass(); $o->a = 1; foreach ($o as $v) {}
    CODE);
?>
--EXPECT--
$b = [...$list];                                       array rebuild ADD_ARRAY_UNPACK
$b = [0, ...$list, 1];                                 array rebuild ADD_ARRAY_UNPACK
$e = []; $b = [...$list, ...$e];                       array rebuild ADD_ARRAY_UNPACK
$b = [...[...$list], ...$list];                        array rebuild ADD_ARRAY_UNPACK x2
$e = []; $b = [...$e]; $c = [1, ...$e];                none
$b = (array) $box; $c = (array) $box;                  array rebuild CAST x2
$b = (array) $list; $c = (array) 1; $d = (bool) $box;  none
$o = new stdClass(); $o->a = 1; $b = (array) $o;       none
foreach ($box as $v) {} foreach ($box as $v) {}        array rebuild FE_RESET_R
$o = new stdClass(); $o->a = 1; foreach ($o as $v) {}  none
