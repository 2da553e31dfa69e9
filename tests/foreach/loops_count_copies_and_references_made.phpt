--TEST--
The loops table counts copies on entry, copies in the body, and references made
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showLoops(<<<'CODE'
    foreach ($list as &$v) {}
    foreach ($list as &$v) { break; }
    $r = &$list[5]; foreach ($list as &$v) {}
    $r = &$map; foreach ($map as &$v) {}
    $b = $list; foreach ($b as &$v) {}
    foreach ($list as $k => $v) { $list[$k] = 0; }
    $b = $map; foreach ($list as $v) { $b[] = 0; }
    foreach ($list as $v) { foreach ($list as $w) { $list[] = 0; break 2; } }
    CODE);
?>
--EXPECT--
foreach ($list as &$v) {}                                                  by_reference=1 runs=1 references_made=100
foreach ($list as &$v) { break; }                                          by_reference=1 runs=1 references_made=1
$r = &$list[5]; foreach ($list as &$v) {}                                  by_reference=1 runs=1 references_made=99
$r = &$map; foreach ($map as &$v) {}                                       by_reference=1 runs=1 referenced=1 references_made=100
$b = $list; foreach ($b as &$v) {}                                         by_reference=1 runs=1 shared=1 copies=1 references_made=100
foreach ($list as $k => $v) { $list[$k] = 0; }                             runs=1 body_copies=1
$b = $map; foreach ($list as $v) { $b[] = 0; }                             runs=1
foreach ($list as $v) { foreach ($list as $w) { $list[] = 0; break 2; } }  runs=1 body_copies=1; runs=1 shared=1 body_copies=1
