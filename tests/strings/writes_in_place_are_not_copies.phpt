--TEST--
A write to an unshared string is no copy, even where it reallocates
--INI--
error_reporting=E_ALL & ~E_DEPRECATED
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    for ($i = 0; $i < 1000; $i++) { $text .= $word; }
    $text .= $text;
    $text[0] = 'x'; ++$text;
    $b = $text; unset($b); $text .= 'x';
    $a = [$word . 'b']; $a[0] .= 'x'; $a[0] .= 'y';
    $box->text = $word . 'b'; for ($i = 0; $i < 3; $i++) { $box->text .= 'x'; }
    Box::$any = $word . 'b'; Box::$any .= 'x';
    $b = ''; $b .= $text;
    $b = $text; $b .= '';
    $n = (string) 12345; $b = $n; $b++; $c = $n; $c += 1;
    $b = $text; $c = $b[0];
    CODE);
?>
--EXPECT--
for ($i = 0; $i < 1000; $i++) { $text .= $word; }                            none
$text .= $text;                                                              none
$text[0] = 'x'; ++$text;                                                     none
$b = $text; unset($b); $text .= 'x';                                         none
$a = [$word . 'b']; $a[0] .= 'x'; $a[0] .= 'y';                              none
$box->text = $word . 'b'; for ($i = 0; $i < 3; $i++) { $box->text .= 'x'; }  none
Box::$any = $word . 'b'; Box::$any .= 'x';                                   none
$b = ''; $b .= $text;                                                        none
$b = $text; $b .= '';                                                        none
$n = (string) 12345; $b = $n; $b++; $c = $n; $c += 1;                        none
$b = $text; $c = $b[0];                                                      none
