--TEST--
A write copies a shared array, once
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list; $b[0] = 1;
    $b = $list; $b[] = 1; $b[] = 2; $list[] = 3;
    $b = $map; $b['new'] = 1;
    $b = $list; $b[0] += 1;
    $b = $list; $b[0]++;
    $b = $list; $b[0] ??= 1; $b[500] ??= 1;
    $b = $list; unset($b[0]);
    $b = $list; unset($b['absent']);
    $b = [1, 2, 3]; $b[] = 4;
    $box->value = $list; $box->value[] = 1;
    $box->typed = $list; $box->typed[] = 1;
    Box::$any = $list; Box::$any[] = 1;
    $GLOBALS['g'] = $list; $GLOBALS['g'][] = 1;
    $a = [$list]; $a[0][0] = 1;
    $a = [range(1, 9)]; $b = $a; $b[0][0] = 1;
    $a = [range(1, 9)]; $b = $a; unset($b[0][0]);
    for ($i = 0; $i < 3; $i++) { $b = $list; $b[] = 1; }
    CODE);
?>
--EXPECT--
$b = $list; $b[0] = 1;                                array write ASSIGN_DIM
$b = $list; $b[] = 1; $b[] = 2; $list[] = 3;          array write ASSIGN_DIM
$b = $map; $b['new'] = 1;                             array write ASSIGN_DIM
$b = $list; $b[0] += 1;                               array write ASSIGN_DIM_OP
$b = $list; $b[0]++;                                  array write FETCH_DIM_RW
$b = $list; $b[0] ??= 1; $b[500] ??= 1;               array write ASSIGN_DIM
$b = $list; unset($b[0]);                             array write UNSET_DIM
$b = $list; unset($b['absent']);                      array write UNSET_DIM
$b = [1, 2, 3]; $b[] = 4;                             array write ASSIGN_DIM
$box->value = $list; $box->value[] = 1;               array write ASSIGN_DIM
$box->typed = $list; $box->typed[] = 1;               array write ASSIGN_DIM
Box::$any = $list; Box::$any[] = 1;                   array write ASSIGN_DIM
$GLOBALS['g'] = $list; $GLOBALS['g'][] = 1;           array write ASSIGN_DIM
$a = [$list]; $a[0][0] = 1;                           array write ASSIGN_DIM
$a = [range(1, 9)]; $b = $a; $b[0][0] = 1;            array write ASSIGN_DIM, array write FETCH_DIM_W
$a = [range(1, 9)]; $b = $a; unset($b[0][0]);         array write FETCH_DIM_UNSET, array write UNSET_DIM
for ($i = 0; $i < 3; $i++) { $b = $list; $b[] = 1; }  array write ASSIGN_DIM x3
