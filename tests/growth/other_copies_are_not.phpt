--TEST--
Copies of a steady, random or recurring size are not quadratic
--FILE--
<?php
require __DIR__ . '/growth.inc';

mt_srand(1);

showGrowth('steady', array_fill(0, 200, 100));
showGrowth('random', array_map(fn () => mt_rand(1, 500), range(1, 2000)));
showGrowth('starting again and again', array_map(fn ($n) => 1 + $n % 50 * 40, range(0, 2047)));
showGrowth('few copies of many elements', array_fill(0, 100, 20000));
showGrowth('doubling', array_map(fn ($n) => 1 << $n, range(1, 14)));
showGrowth('too few to tell', [1, 2, 3, 4]);
showGrowth('growing to a limit, then steady', [...range(1, 30), ...array_fill(0, 2000, 30)]);
showGrowth('a short cycle', array_map(fn ($n) => 1 + $n % 4, range(0, 400)));
?>
--EXPECT--
steady: no
random: no
starting again and again: no
few copies of many elements: no
doubling: no
too few to tell: no
growing to a limit, then steady: no
a short cycle: no
