--TEST--
The bytes of a string copy equal the growth of memory_get_usage()
--SKIPIF--
<?php
require __DIR__ . '/../needs_php_allocator.inc';
?>
--FILE--
<?php
require __DIR__ . '/../copies.inc';

compareBytes(<<<'CODE'
    $b = $word; $b .= 'x';
    $b = $word; $b .= $text;
    $b = $word; $b .= 1234567890;
    $b = $text; $b[0] = 'x';
    $a = str_repeat('a', 100000); | $b = $a; $b .= 'x';
    $a = str_repeat('a', 10 << 20); | $b = $a; $b .= 'x';
    $b = $text . $text;
    $b = 'x' . $text;
    $b = "<$text, $text>";
    $b = substr($text, 500);
    CODE);
?>
--EXPECT--
$b = $word; $b .= 'x';                                 exact
$b = $word; $b .= $text;                               exact
$b = $word; $b .= 1234567890;                          exact
$b = $text; $b[0] = 'x';                               exact
$a = str_repeat('a', 100000); | $b = $a; $b .= 'x';    exact
$a = str_repeat('a', 10 << 20); | $b = $a; $b .= 'x';  exact
$b = $text . $text;                                    exact
$b = 'x' . $text;                                      exact
$b = "<$text, $text>";                                 exact
$b = substr($text, 500);                               exact
