--TEST--
stack_depth keeps the innermost frames, and joins stacks that differ only beyond them
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function inner(array $rows): void
{
    $rows[] = 0;
}

function outer(array $rows): void
{
    inner($rows);
}

foreach ([3, 2, 1, 0] as $depth) {
    cowtrace_reset();
    cowtrace_start(stack_depth: $depth);
    outer([1]);
    outer([1]);
    showStacks(cowtrace_report());
}
?>
--EXPECT--
1 from inner:6 < outer:11 < {main}:17
1 from inner:6 < outer:11 < {main}:18
2 from inner:6 < outer:11
2 from inner:6
2 from
