--TEST--
Copies that grow with their number are quadratic
--FILE--
<?php
require __DIR__ . '/growth.inc';

$rising = range(1, 200);

showGrowth('by one', $rising);
showGrowth('at every fifth copy', array_map(fn ($n) => 1 + intdiv($n, 5), $rising));
showGrowth('starting again for each job', [...$rising, ...$rising, ...$rising]);
showGrowth('two lists in turn', array_map(fn ($n) => $n % 2 ? $n : 10 * $n, $rising));
?>
--EXPECT--
by one: quadratic
at every fifth copy: quadratic
starting again for each job: quadratic
two lists in turn: quadratic
