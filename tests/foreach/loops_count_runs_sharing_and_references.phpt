--TEST--
The loops table says how each loop found its array
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showLoops(<<<'CODE'
    foreach ($list as $v) {}
    for ($i = 0; $i < 3; $i++) { foreach ($list as $v) {} }
    $b = $list; foreach ($list as $v) {}
    for ($i = 0; $i < 3; $i++) { foreach ($list as $v) {} $b = $list; }
    foreach ([1, 2] as $v) {}
    foreach (range(1, 2) as $v) {}
    $box->value = range(1, 2); foreach ($box->value as $v) {}
    $box->value = $list; foreach ($box->value as $v) {}
    $r = &$list; foreach ($list as $v) {}
    foreach ($list as $v) {} foreach ($map as $v) {}
    if (!$list) { foreach ($list as $v) {} }
    foreach (new ArrayIterator([]) as $v) {}
    CODE);
?>
--EXPECT--
foreach ($list as $v) {}                                             runs=1
for ($i = 0; $i < 3; $i++) { foreach ($list as $v) {} }              runs=3
$b = $list; foreach ($list as $v) {}                                 runs=1 shared=1
for ($i = 0; $i < 3; $i++) { foreach ($list as $v) {} $b = $list; }  runs=3 shared=2
foreach ([1, 2] as $v) {}                                            runs=1 shared=1
foreach (range(1, 2) as $v) {}                                       runs=1
$box->value = range(1, 2); foreach ($box->value as $v) {}            runs=1
$box->value = $list; foreach ($box->value as $v) {}                  runs=1 shared=1
$r = &$list; foreach ($list as $v) {}                                runs=1 referenced=1
foreach ($list as $v) {} foreach ($map as $v) {}                     runs=1; runs=1
if (!$list) { foreach ($list as $v) {} }                             not listed
foreach (new ArrayIterator([]) as $v) {}                             not listed
