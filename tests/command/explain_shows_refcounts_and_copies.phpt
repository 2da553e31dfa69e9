--TEST--
explain shows refcounts, references, shared values and copies, statement by statement
--FILE--
<?php

require __DIR__ . '/command.inc';

script('learn.php', <<<'PHP'
    function add(array $list): array {
        $list[] = 0;
        return $list;
    }
    $a = range(1, 100);
    $b = $a;
    $c = &$a;
    $b[0] = 0;
    $d = add($b);
    unset($a, $b, $c, $d);
    $s = 'text';
    echo "$s\n";
    PHP);
show('cowtrace explain learn.php');
?>
--EXPECTF--
> cowtrace explain learn.php
text

{main} in learn.php
   6  $a = range(1, 100);
        $a                  array, refcount 1
   7  $b = $a;
        $a, $b              share one array, refcount 2
   8  $c = &$a;
        &$a, $b, &$c        share one array, refcount 2
   9  $b[0] = 0;
        COPY of array $b (ASSIGN_DIM): %r(2\.6|8\.1)%r KB
        &$a, &$c            share one array, refcount 1
        $b                  array, refcount 1

add() in learn.php
   3  $list[] = 0;
        COPY of array $list (ASSIGN_DIM): %r(2\.6|8\.1)%r KB
        $list               array, refcount 1
   4  return $list;

{main} in learn.php
  10  $d = add($b);
        &$a, &$c            share one array, refcount 1
        $b                  array, refcount 1
        $d                  array, refcount 1
  11  unset($a, $b, $c, $d);
  12  $s = 'text';
        $s                  string, immutable
  13  echo "$s\n";
        $s                  string, immutable

In all: %r(5\.1|16\.1)%r KB in 2 copies.
A write to a value copies it while its refcount is above 1.
& marks a reference. Variables that are one reference add only 1 to the refcount.
An immutable value, such as a literal, has no refcount, and any write copies it.
