--TEST--
Unpacking named arguments copies a shared array only if a name is of a by-reference parameter
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $f = fn ($x = 0, &$y = 0) => 0; $a = $b = ['y' => $word]; | $f(...$a);
    $f = fn (&$x = 0, $y = 0) => 0; $a = $b = ['y' => $word]; | $f(...$a);
    CODE);
?>
--EXPECT--
$f = fn ($x = 0, &$y = 0) => 0; $a = $b = ['y' => $word]; | $f(...$a);  array reference SEND_UNPACK
$f = fn (&$x = 0, $y = 0) => 0; $a = $b = ['y' => $word]; | $f(...$a);  none
