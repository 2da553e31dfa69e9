--TEST--
A fiber with a small C stack survives deep recursion
--INI--
fiber.stack_size=128K
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function descend(int $depth): void
{
    $depth ? descend($depth - 1) : copyTimes(1);
}

cowtrace_start(native_stack: true, stack_depth: 1024);
foreach ([...range(0, 80), 20000] as $depth) {
    (new Fiber('descend'))->start($depth);
}
echo copiesIn(cowtrace_report()), " copies\n";
?>
--EXPECT--
82 copies
