--TEST--
A result on its way into a variable is named for it, also through a return
--INI--
cowtrace.memory=1
--FILE--
<?php
require __DIR__ . '/memory.inc';

function load(): string
{
    return str_repeat('x', 2 << 20);
}

function work(): void
{
    $text = load();
}

printRetainers(cowtrace_measure('work')['memory']);
printRetainers(cowtrace_measure(fn () => strlen(str_repeat('x', 2 << 20)))['memory']);
printRetainers(cowtrace_measure(function (): void {
    $parts = array_map(fn () => blob(120000), range(1, 25));
})['memory']);
?>
--EXPECT--
$text: 2, variable in work
the result of str_repeat(): 2, temporary in {closure}
$parts: 2, variable in {closure}
  $parts[...]: 2, element in {closure}
