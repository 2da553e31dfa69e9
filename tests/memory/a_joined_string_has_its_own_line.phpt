--TEST--
A string is charged to the line that joins it, though the engine does not note its place there
--SKIPIF--
<?php in_array(php_uname('m'), ['x86_64', 'aarch64']) || exit('skip the register is not known'); ?>
--INI--
cowtrace.mode=light
--FILE--
<?php
require __DIR__ . '/memory.inc';

function join3(string $a): array
{
    $same = trim($a);
    $both = $a . $same;
    $all = "$a-$both-$a";
    return [$both, $all];
}

$text = blob(1 << 20);
cowtrace_start(memory: true);
$kept = join3($text);
printLines(cowtrace_report()['memory']);
?>
--EXPECT--
line 8 via ROPE_END: 4
line 7 via CONCAT: 2
