--TEST--
The bytes of a rebuild equal the growth of memory_get_usage()
--SKIPIF--
<?php
require __DIR__ . '/../needs_php_allocator.inc';
?>
--FILE--
<?php
require __DIR__ . '/../copies.inc';

compareBytes(<<<'CODE'
    $b = array_merge($list, $list);
    $b = array_merge($map, $list);
    $b = array_slice($list, 50);
    $b = array_slice($map, 50);
    $b = array_values($map);
    $b = array_keys($map);
    $b = array_replace($map, ['key1' => 0]);
    $b = [...$list];
    $b = [...$map];
    $b = [...$list, ...$list, ...$list];
    $b = [...$map, ...$map];
    $b = [...$list, ...$map];
    $a = range(1, 128); | $b = [...$a, 1];
    $a = range(1, 128); | $b = [1, ...$a];
    $b = (array) $box;
    foreach ($box as $v) {}
    CODE);
?>
--EXPECT--
$b = array_merge($list, $list);           exact
$b = array_merge($map, $list);            exact
$b = array_slice($list, 50);              exact
$b = array_slice($map, 50);               exact
$b = array_values($map);                  exact
$b = array_keys($map);                    exact
$b = array_replace($map, ['key1' => 0]);  exact
$b = [...$list];                          exact
$b = [...$map];                           exact
$b = [...$list, ...$list, ...$list];      exact
$b = [...$map, ...$map];                  exact
$b = [...$list, ...$map];                 exact
$a = range(1, 128); | $b = [...$a, 1];    exact
$a = range(1, 128); | $b = [1, ...$a];    exact
$b = (array) $box;                        exact
foreach ($box as $v) {}                   exact
