--TEST--
The string copy that exhausts memory_limit is named
--FILE--
<?php
require __DIR__ . '/automatic.inc';

$shared = '$text = $kept = str_repeat("x", 8 << 20);';
exhaust($shared, '$text .= "y";');
exhaust($shared, '$text[0] = "y";');
exhaust($shared, '$all = $text . "y";');
exhaust($shared, '$all = "<$text>";');
exhaust($shared, '$all = substr($text, 1);');
?>
--EXPECT--
$text .= "y";  string write via ASSIGN_OP on line 2
$text[0] = "y";  string write via ASSIGN_DIM on line 2
$all = $text . "y";  string operator via CONCAT on line 2
$all = "<$text>";  string operator via ROPE_END on line 2
$all = substr($text, 1);  string rebuild via substr on line 2
