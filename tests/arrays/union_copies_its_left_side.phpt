--TEST--
+ always copies its left side; += does if it is shared or typed
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list + $map;
    $list += $map;
    $b = $list; $b += $map;
    $b = $list; $b += $b;
    $box->value = range(1, 9); $box->value += $map;
    $box->value = $list; $box->value += $map;
    $box->typed = range(1, 9); $box->typed += $map;
    Box::$typedStatic = range(1, 9); Box::$typedStatic += $map;
    $box->typed = range(1, 9); $r = &$box->typed; $r += $map;
    $a = [$list]; $a[0] += $map;
    $a = [range(1, 9)]; $b = $a; $b[0] += $map;
    $n = 1; $n += 2; $n = $n + 3;
    CODE);
?>
--EXPECT--
$b = $list + $map;                                           array operator ADD
$list += $map;                                               none
$b = $list; $b += $map;                                      array operator ASSIGN_OP
$b = $list; $b += $b;                                        none
$box->value = range(1, 9); $box->value += $map;              none
$box->value = $list; $box->value += $map;                    array operator ASSIGN_OBJ_OP
$box->typed = range(1, 9); $box->typed += $map;              array operator ASSIGN_OBJ_OP
Box::$typedStatic = range(1, 9); Box::$typedStatic += $map;  array operator ASSIGN_STATIC_PROP_OP
$box->typed = range(1, 9); $r = &$box->typed; $r += $map;    array operator ASSIGN_OP
$a = [$list]; $a[0] += $map;                                 array operator ASSIGN_DIM_OP
$a = [range(1, 9)]; $b = $a; $b[0] += $map;                  array operator ASSIGN_DIM_OP, array write ASSIGN_DIM_OP
$n = 1; $n += 2; $n = $n + 3;                                none
