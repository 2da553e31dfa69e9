--TEST--
An append, an offset write or ++ copies a shared string
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $word; $b .= 'x'; $b .= 'y';
    $b = $word; $b .= 1;
    $b = 'interned'; $b .= 'x';
    $b = $word; $b[0] = 'x'; $b[1] = 'y';
    $b = $word; ++$b;
    $b = $word++;
    $a = [$word]; $a[0] .= 'x';
    $a = [$word]; $a[0][0] = 'x';
    $a = [$word]; ++$a[0];
    $a = [$word . 'b']; $b = $a; $b[0] .= 'x';
    $box->value = $word; $box->value .= 'x';
    $box->text = $word; $box->text .= 'x';
    $box->value = $word; $box->value[0] = 'x';
    $box->value = $word; ++$box->value;
    Box::$any = $word; Box::$any .= 'x';
    Box::$any = $word; ++Box::$any;
    for ($i = 0; $i < 3; $i++) { $box->text = $word; $box->text .= 'x'; }
    for ($i = 0; $i < 3; $i++) { $box->value = $word; ++$box->value; }
    CODE);
?>
--EXPECT--
$b = $word; $b .= 'x'; $b .= 'y';                                      string write ASSIGN_OP
$b = $word; $b .= 1;                                                   string write ASSIGN_OP
$b = 'interned'; $b .= 'x';                                            string write ASSIGN_OP
$b = $word; $b[0] = 'x'; $b[1] = 'y';                                  string write ASSIGN_DIM
$b = $word; ++$b;                                                      string write PRE_INC
$b = $word++;                                                          string write POST_INC
$a = [$word]; $a[0] .= 'x';                                            string write ASSIGN_DIM_OP
$a = [$word]; $a[0][0] = 'x';                                          string write ASSIGN_DIM
$a = [$word]; ++$a[0];                                                 string write PRE_INC
$a = [$word . 'b']; $b = $a; $b[0] .= 'x';                             array write ASSIGN_DIM_OP, string write ASSIGN_DIM_OP
$box->value = $word; $box->value .= 'x';                               string write ASSIGN_OBJ_OP
$box->text = $word; $box->text .= 'x';                                 string write ASSIGN_OBJ_OP
$box->value = $word; $box->value[0] = 'x';                             string write ASSIGN_DIM
$box->value = $word; ++$box->value;                                    string write PRE_INC_OBJ
Box::$any = $word; Box::$any .= 'x';                                   string write ASSIGN_STATIC_PROP_OP
Box::$any = $word; ++Box::$any;                                        string write PRE_INC_STATIC_PROP
for ($i = 0; $i < 3; $i++) { $box->text = $word; $box->text .= 'x'; }  string write ASSIGN_OBJ_OP x3
for ($i = 0; $i < 3; $i++) { $box->value = $word; ++$box->value; }     string write PRE_INC_OBJ x3
