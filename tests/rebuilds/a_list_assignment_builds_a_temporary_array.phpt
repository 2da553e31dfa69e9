--TEST--
A list assignment counts the array that is built only to be taken apart
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    [$list, $map] = [$map, $list];
    [$a, $b, $c] = [$list, $map, $word];
    [$a, $b] = [1, 2];
    [$a, $b] = $list;
    [$a, $b] = range(1, 2);
    $t = $list; $list = $map; $map = $t;
    CODE);
?>
--EXPECT--
[$list, $map] = [$map, $list];        array temporary FETCH_LIST_R
[$a, $b, $c] = [$list, $map, $word];  array temporary FETCH_LIST_R
[$a, $b] = [1, 2];                    none
[$a, $b] = $list;                     none
[$a, $b] = range(1, 2);               none
$t = $list; $list = $map; $map = $t;  none
