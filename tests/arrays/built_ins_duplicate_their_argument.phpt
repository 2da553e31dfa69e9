--TEST--
The probe sees the copies inside built-ins
--FILE--
<?php
require __DIR__ . '/../copies.inc';

showCopies(<<<'CODE'
    $b = $list; sort($b);
    $b = $map; ksort($b);
    $b = $list; end($b);
    $b = $list; array_push($b, 1);
    $b = $list; array_pop($b);
    usort($list, fn ($a, $b) => $a <=> $b);
    $i = new ArrayIterator($list);
    sort($list); end($list); array_push($list, 1); array_pop($list);
    $b = $list; current($b); key($b); in_array(0, $b);
    $all = $GLOBALS;
    CODE);
?>
--EXPECT--
$b = $list; sort($b);                                             array builtin sort
$b = $map; ksort($b);                                             array builtin ksort
$b = $list; end($b);                                              array builtin end
$b = $list; array_push($b, 1);                                    array builtin array_push
$b = $list; array_pop($b);                                        array builtin array_pop
usort($list, fn ($a, $b) => $a <=> $b);                           array builtin usort
$i = new ArrayIterator($list);                                    array builtin ArrayIterator::__construct
sort($list); end($list); array_push($list, 1); array_pop($list);  none
$b = $list; current($b); key($b); in_array(0, $b);                none
$all = $GLOBALS;                                                  array engine FETCH_GLOBALS
