--TEST--
explain shortens a loop, but shows a copy that comes late in it
--FILE--
<?php

require __DIR__ . '/command.inc';

script('loop.php', <<<'PHP'
    $a = range(1, 100);
    for ($i = 0; $i < 50; $i++) {
        $b = $i === 40 ? $a : null;
        $a[0] = $i;
    }
    exit(4);
    PHP);
echo preg_replace('/^(A write|& marks|An imm).*\n/m', '', output('cowtrace explain --repeats 1 loop.php'));
show('cowtrace explain -d cowtrace.max_events=5 loop.php | grep max_events');
?>
--EXPECTF--

{main} in loop.php
   2  $a = range(1, 100);
        $a                  array, refcount 1
   3  for ($i = 0; $i < 50; $i++) {
        $a                  array, refcount 1
   4  $b = $i === 40 ? $a : null;
        $a                  array, refcount 1
   5  $a[0] = $i;
        $a                  array, refcount 1
   …  119 repeated lines not shown, with 0 copies
   5  $a[0] = $i;
        COPY of array $a (ASSIGN_DIM): %r(2\.6|8\.1)%r KB
        $a                  array, refcount 1
        $b                  array, refcount 1
   …  28 repeated lines not shown, with 0 copies
   7  exit(4);
        $a                  array, refcount 1

In all: %r(2\.6|8\.1)%r KB in 1 copy.
[status 4]
> cowtrace explain -d cowtrace.max_events=5 loop.php | grep max_events
To see more of them, raise -d cowtrace.max_events.
