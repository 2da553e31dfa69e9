--TEST--
A reference into a shared array copies it
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list; $r = &$b[0];
    $b = $list; byReference($b[0]);
    $f = 'byReference'; $b = $list; $f($b[0]);
    $b = $list; [&$r] = $b;
    $b = $list; $c = [&$b[0]];
    $b = $list; byReference(...$b);
    $a = [range(1, 9)]; $b = $a; $r = &$b[0][0];
    $r = &$list[0]; byReference($list[1]); [&$s] = $list;
    CODE);
?>
--EXPECT--
$b = $list; $r = &$b[0];                               array reference FETCH_DIM_W
$b = $list; byReference($b[0]);                        array reference FETCH_DIM_W
$f = 'byReference'; $b = $list; $f($b[0]);             array reference FETCH_DIM_FUNC_ARG
$b = $list; [&$r] = $b;                                array reference FETCH_LIST_W
$b = $list; $c = [&$b[0]];                             array reference FETCH_DIM_W
$b = $list; byReference(...$b);                        array reference SEND_UNPACK
$a = [range(1, 9)]; $b = $a; $r = &$b[0][0];           array reference FETCH_DIM_W x2
$r = &$list[0]; byReference($list[1]); [&$s] = $list;  none
