--TEST--
Deep in a recursion array_map() is left out with a note, and the built-ins inside it still count
--INI--
fiber.stack_size=2M
--FILE--
<?php
function descend(int $depth): int
{
    $list = range(0, 199);
    array_reverse($list);
    return array_map(fn (int $key) => $key || !$depth ? 0 : descend($depth - 1), $list)[0];
}

cowtrace_start(stack_depth: 1);
(new Fiber('descend'))->start(499);
$report = cowtrace_report();
$counts = array_column($report['derived'], 'count', 'via');
echo $counts['array_reverse'], " array_reverse()\n";
var_dump($counts['array_map'] > 10 && $counts['array_map'] < 500);
var_dump(in_array('deep-builtins', $report['coverage']['note_codes']));
?>
--EXPECT--
500 array_reverse()
bool(true)
bool(true)
