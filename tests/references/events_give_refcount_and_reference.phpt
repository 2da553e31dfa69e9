--TEST--
An event gives the refcount just before the copy, and whether the write went through a reference
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    $b = $list; $b[] = 1;
    $b = $c = $d = $list; $b[] = 1;
    $r = &$list; $s = &$list; $b = $list; $r[] = 1;
    $r = &$list; $b = $list; $b[] = 1;
    $b = [1, 2]; $c = $b; $b[] = 1;
    $b = $list; sort($b);
    $b = $list; foreach ($b as &$v) {}
    $b = $c = $word; $b .= 'x';
    $r = &$word; $b = $word; $r .= 'x';
    $b = 'interned'; $b .= 'x';
    CODE;
showTable($table, fn (array $report) => json_encode([$report['events'][0]['refcount'], $report['events'][0]['reference']]));
?>
--EXPECT--
$b = $list; $b[] = 1;                            [2,false]
$b = $c = $d = $list; $b[] = 1;                  [4,false]
$r = &$list; $s = &$list; $b = $list; $r[] = 1;  [2,true]
$r = &$list; $b = $list; $b[] = 1;               [2,false]
$b = [1, 2]; $c = $b; $b[] = 1;                  [3,false]
$b = $list; sort($b);                            [2,true]
$b = $list; foreach ($b as &$v) {}               [2,true]
$b = $c = $word; $b .= 'x';                      [3,false]
$r = &$word; $b = $word; $r .= 'x';              [2,true]
$b = 'interned'; $b .= 'x';                      [null,false]
