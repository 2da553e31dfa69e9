--TEST--
The steps option logs sharing after each statement
--FILE--
<?php
require __DIR__ . '/steps.inc';

showSteps(<<<'PHP'
    $a = range(1, 3);
    $b = $a;
    $c = &$b;
    $c[] = 4;
    $s = 'literal';
    unset($a);
    PHP);
?>
--EXPECT--
$a = range(1, 3);            copies 0  $a=1/1
$b = $a;                     copies 0  $a=1/2  $b=1/2
$c = &$b;                    copies 0  $a=1/2  &$b=1/2  &$c=1/2
$c[] = 4;                    copies 1  $a=1/1  &$b=2/1  &$c=2/1
$s = 'literal';              copies 1  $a=1/1  &$b=2/1  &$c=2/1  $s=3/-
unset($a);                   copies 1  &$b=2/1  &$c=2/1  $s=3/-
