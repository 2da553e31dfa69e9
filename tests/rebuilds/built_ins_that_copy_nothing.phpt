--TEST--
A built-in that hands its argument back, or makes nothing, is no copy
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = array_values($list);
    $b = array_merge($list, []); $c = array_merge([], $list);
    $b = array_merge(); $c = array_keys([]);
    $b = array_slice($list, 100);
    array_shift($map);
    $b = substr($text, 0);
    $b = substr($text, 0, 1023);
    try { array_merge($list, 1); } catch (TypeError) {}
    try { array_splice($list, []); } catch (TypeError) {}
    CODE);
?>
--EXPECT--
$b = array_values($list);                                  none
$b = array_merge($list, []); $c = array_merge([], $list);  none
$b = array_merge(); $c = array_keys([]);                   none
$b = array_slice($list, 100);                              none
array_shift($map);                                         none
$b = substr($text, 0);                                     none
$b = substr($text, 0, 1023);                               none
try { array_merge($list, 1); } catch (TypeError) {}        none
try { array_splice($list, []); } catch (TypeError) {}      none
