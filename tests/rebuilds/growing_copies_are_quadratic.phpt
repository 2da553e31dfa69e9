--TEST--
A site is quadratic where its copies grow with their number
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    for ($i = 0; $i < 50; $i++) { $list = array_merge($list, [$i]); }
    for ($i = 0; $i < 50; $i++) { $list = [...$list, $i]; }
    for ($i = 0; $i < 50; $i++) { $text = $text . 'x'; }
    for ($i = 0; $i < 50; $i++) { $b = $list; $list[] = $i; }
    for ($i = 0; $i < 90; $i++) { $a = range(0, $i % 30); $b = $a; $b[] = 1; }
    for ($i = 0; $i < 50; $i++) { $b = $list; $b[] = $i; }
    for ($i = 0; $i < 3; $i++) { $list = array_merge($list, [$i]); }
    for ($i = 0; $i < 200; $i++) { $a = range(0, $i * 37 % 101); $b = $a; $b[] = 1; }
    CODE;
showTable($table, fn (array $report) => $report['sites'][0]['quadratic'] ? 'quadratic' : 'no');
?>
--EXPECT--
for ($i = 0; $i < 50; $i++) { $list = array_merge($list, [$i]); }                  quadratic
for ($i = 0; $i < 50; $i++) { $list = [...$list, $i]; }                            quadratic
for ($i = 0; $i < 50; $i++) { $text = $text . 'x'; }                               quadratic
for ($i = 0; $i < 50; $i++) { $b = $list; $list[] = $i; }                          quadratic
for ($i = 0; $i < 90; $i++) { $a = range(0, $i % 30); $b = $a; $b[] = 1; }         no
for ($i = 0; $i < 50; $i++) { $b = $list; $b[] = $i; }                             no
for ($i = 0; $i < 3; $i++) { $list = array_merge($list, [$i]); }                   no
for ($i = 0; $i < 200; $i++) { $a = range(0, $i * 37 % 101); $b = $a; $b[] = 1; }  no
