--TEST--
++ copies even an unshared string in a typed property, to check the result first
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $box->text = $word . 'b'; ++$box->text;
    $box->value = $word . 'b'; ++$box->value;
    CODE);
?>
--EXPECT--
$box->text = $word . 'b'; ++$box->text;    string write PRE_INC_OBJ
$box->value = $word . 'b'; ++$box->value;  none
