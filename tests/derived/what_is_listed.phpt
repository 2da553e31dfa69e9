--TEST--
A built-in that makes a large value from a large one is derived, unless it is a site
--FILE--
<?php
require __DIR__ . '/derived.inc';

$table = <<<'CODE'
    $made = strtoupper($text);
    $made = trim("$text ") . str_replace('word', 'term', $text);
    $made = explode("\n", $text);
    $made = implode(',', $list);
    $made = array_filter(array_reverse($list), fn ($n) => $n % 2);
    $made = json_decode(json_encode($map), true);
    preg_match('/^(\w+)(.*)$/s', $text, $made);
    $made = sprintf('%03d %d %d %s', 1, 2, 3, $text);
    $made = array_map(strrev(...), [$text, $text]);
    $made = array_merge($list, [1]); $made = substr($text, 1);
    $made = [md5($text), trim($text), strtoupper('short'), str_repeat('x', 9000)];
    $made = [array_pop($list), call_user_func('max', $list), array_reduce($list, fn () => "$text!")];
    $made = implode('', [$text, 'more']);
    CODE;
showDerived($table, 'derivedVias');
?>
--EXPECT--
$made = strtoupper($text);
    strtoupper string x1
$made = trim("$text ") . str_replace('word', 'term', $text);
    str_replace string x1, trim string x1
$made = explode("\n", $text);
    explode array x1
$made = implode(',', $list);
    implode string x1
$made = array_filter(array_reverse($list), fn ($n) => $n % 2);
    array_filter array x1, array_reverse array x1
$made = json_decode(json_encode($map), true);
    json_decode array x1, json_encode string x1
preg_match('/^(\w+)(.*)$/s', $text, $made);
    preg_match array x1
$made = sprintf('%03d %d %d %s', 1, 2, 3, $text);
    sprintf string x1
$made = array_map(strrev(...), [$text, $text]);
    strrev string x2
$made = array_merge($list, [1]); $made = substr($text, 1);
    none
$made = [md5($text), trim($text), strtoupper('short'), str_repeat('x', 9000)];
    none
$made = [array_pop($list), call_user_func('max', $list), array_reduce($list, fn () => "$text!")];
    none
$made = implode('', [$text, 'more']);
    implode string x1
