--TEST--
An append through __get or offsetGet copies, as the object still holds the string
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $m = new Magic($word . 'b'); $m->any .= 'x'; $m->any .= 'y';
    $m = new Magic($word . 'b'); $m[0] .= 'x';
    $m = new Magic($word . 'b'); $b = $m->any; $c = $m[0];
    $m = new Magic(1); $m->any += 1;
    CODE);
?>
--EXPECT--
$m = new Magic($word . 'b'); $m->any .= 'x'; $m->any .= 'y';  string write ASSIGN_OBJ_OP x2
$m = new Magic($word . 'b'); $m[0] .= 'x';                    string write ASSIGN_DIM_OP
$m = new Magic($word . 'b'); $b = $m->any; $c = $m[0];        none
$m = new Magic(1); $m->any += 1;                              none
