--TEST--
Concatenation and interpolation count where they copy 1,024 characters or more of one operand
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $text . 'x';
    $b = 'x' . $text;
    $b = $text . $text;
    $text = $text . 'x';
    $b = $text . 'x' . $word . 'y';
    $b = "$text$word";
    $b = "<$text>";
    $b = "$word, $text";
    $a = str_repeat('a', 1024); $b = $a . 'x';
    $a = str_repeat('a', 1024); $b = "<$a>";
    $a = str_repeat('a', 1023); $b = $a . 'x'; $c = "<$a>";
    $b = $word . $word; $c = "<$word>";
    $e = ''; $b = $text . $e; $c = $e . $text;
    $b = str_repeat('a', 2000) . 'x';
    CODE);
?>
--EXPECT--
$b = $text . 'x';                                        string operator CONCAT
$b = 'x' . $text;                                        string operator CONCAT
$b = $text . $text;                                      string operator CONCAT
$text = $text . 'x';                                     string operator CONCAT
$b = $text . 'x' . $word . 'y';                          string operator CONCAT
$b = "$text$word";                                       string operator FAST_CONCAT
$b = "<$text>";                                          string operator ROPE_END
$b = "$word, $text";                                     string operator ROPE_END
$a = str_repeat('a', 1024); $b = $a . 'x';               string operator CONCAT
$a = str_repeat('a', 1024); $b = "<$a>";                 string operator ROPE_END
$a = str_repeat('a', 1023); $b = $a . 'x'; $c = "<$a>";  none
$b = $word . $word; $c = "<$word>";                      none
$e = ''; $b = $text . $e; $c = $e . $text;               none
$b = str_repeat('a', 2000) . 'x';                        none
