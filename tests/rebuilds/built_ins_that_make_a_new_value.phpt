--TEST--
A built-in that makes a new value from old ones is one copy
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = array_merge($list, $map, $list);
    $b = array_slice($list, 1);
    $b = array_values($map);
    $b = array_keys($list);
    array_splice($list, 1, 1);
    array_unshift($list, 0);
    array_shift($list);
    $b = substr($text, 1);
    $b = substr($text, 0, 1024);
    $f = 'array_keys'; $b = $f($map); $c = array_map($f, [$map]);
    CODE);
?>
--EXPECT--
$b = array_merge($list, $map, $list);                          array rebuild array_merge
$b = array_slice($list, 1);                                    array rebuild array_slice
$b = array_values($map);                                       array rebuild array_values
$b = array_keys($list);                                        array rebuild array_keys
array_splice($list, 1, 1);                                     array rebuild array_splice
array_unshift($list, 0);                                       array rebuild array_unshift
array_shift($list);                                            array rebuild array_shift
$b = substr($text, 1);                                         string rebuild substr
$b = substr($text, 0, 1024);                                   string rebuild substr
$f = 'array_keys'; $b = $f($map); $c = array_map($f, [$map]);  array rebuild array_keys x2
