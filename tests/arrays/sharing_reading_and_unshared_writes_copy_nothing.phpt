--TEST--
Sharing, reading and writing to an unshared array copy nothing
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list; $c = $b; byValue($c);
    $b = $list; $n = $b[0] + count($b) + isset($b[1]);
    $list[] = 1; $list[0]++; $list[1] += 1; unset($list[2]);
    $b = $list; unset($b); $list[] = 1;
    $b = $list; $b = null; $list[] = 1;
    $b = $list; $b[0] ??= 1;
    $a = [range(1, 9)]; $a[0][] = 1;
    $a = []; $a[] = 1;
    $f = 'byValue'; $b = $list; $f($b[0]);
    $b = $list; byValue(...$b);
    CODE);
?>
--EXPECT--
$b = $list; $c = $b; byValue($c);                         none
$b = $list; $n = $b[0] + count($b) + isset($b[1]);        none
$list[] = 1; $list[0]++; $list[1] += 1; unset($list[2]);  none
$b = $list; unset($b); $list[] = 1;                       none
$b = $list; $b = null; $list[] = 1;                       none
$b = $list; $b[0] ??= 1;                                  none
$a = [range(1, 9)]; $a[0][] = 1;                          none
$a = []; $a[] = 1;                                        none
$f = 'byValue'; $b = $list; $f($b[0]);                    none
$b = $list; byValue(...$b);                               none
