--TEST--
Making a reference copies nothing; a later write does if the value is shared
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $r = &$list; $b = $list;
    $b = $list; $r = &$list;
    $b = $list; byReference($b);
    $r = &$list; byValue($list); count($r);
    $r = &$list; $r[] = 1; $list[] = 2;
    $r = &$list; $b = $list; $r[] = 1;
    $r = &$list; $b = $list; $b[] = 1;
    $r = &$word; $r .= 'x';
    $r = &$word; $b = $word; $r .= 'x';
    CODE);
?>
--EXPECT--
$r = &$list; $b = $list;                 none
$b = $list; $r = &$list;                 none
$b = $list; byReference($b);             none
$r = &$list; byValue($list); count($r);  none
$r = &$list; $r[] = 1; $list[] = 2;      none
$r = &$list; $b = $list; $r[] = 1;       array write ASSIGN_DIM
$r = &$list; $b = $list; $b[] = 1;       array write ASSIGN_DIM
$r = &$word; $r .= 'x';                  none
$r = &$word; $b = $word; $r .= 'x';      string write ASSIGN_OP
