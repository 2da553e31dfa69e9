--TEST--
Sizes that rise or fall over the whole run are quadratic, and so is a copy for each element
--FILE--
<?php
require __DIR__ . '/growth.inc';

$rising = range(1, 200);

showGrowth('by one', $rising);
showGrowth('at every fifth copy', array_map(fn ($n) => 1 + intdiv($n, 5), $rising));
showGrowth('two lists in turn', array_map(fn ($n) => $n % 2 ? $n : 10 * $n, $rising));
showGrowth('falling', range(200, 1));
showGrowth('as many copies as elements', array_fill(0, 500, 500));
?>
--EXPECT--
by one: quadratic
at every fifth copy: quadratic
two lists in turn: quadratic
falling: quadratic
as many copies as elements: quadratic
