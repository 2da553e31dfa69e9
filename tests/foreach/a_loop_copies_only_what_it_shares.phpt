--TEST--
A foreach copies by reference over a shared array, or at a write while it holds the array
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list; foreach ($b as $v) {}
    foreach ($list as &$v) { $v++; }
    $b = $list; foreach ($b as &$v) {}
    foreach ([1, 2, 3] as &$v) {}
    foreach ($list as $k => $v) { $list[$k] = 0; }
    foreach ($list as $k => $v) { unset($list[$k]); }
    $b = $list; foreach ($list as $k => $v) { $list[$k] = 0; }
    $b = $map; foreach ($list as $v) { $b[] = 0; }
    foreach ($list as $v) {} $list[] = 0;
    CODE);
?>
--EXPECT--
$b = $list; foreach ($b as $v) {}                           none
foreach ($list as &$v) { $v++; }                            none
$b = $list; foreach ($b as &$v) {}                          array foreach FE_RESET_RW
foreach ([1, 2, 3] as &$v) {}                               array foreach FE_RESET_RW
foreach ($list as $k => $v) { $list[$k] = 0; }              array foreach ASSIGN_DIM
foreach ($list as $k => $v) { unset($list[$k]); }           array foreach UNSET_DIM
$b = $list; foreach ($list as $k => $v) { $list[$k] = 0; }  array write ASSIGN_DIM
$b = $map; foreach ($list as $v) { $b[] = 0; }              array write ASSIGN_DIM
foreach ($list as $v) {} $list[] = 0;                       none
