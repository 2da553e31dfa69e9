--TEST--
Calls are counted in code that was compiled while the call hook was out
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function compileAt(int $depth, string $name): void
{
    $depth ? compileAt($depth - 1, $name) : eval("function $name(\$rows) { separate(\$rows); }");
}

compileAt(0, 'whileStopped');
cowtrace_start();
compileAt(300, 'whileDeep');
whileStopped(range(1, 9));
whileDeep(range(1, 9));
echo callsOf(cowtrace_report()), " calls\n";
?>
--EXPECT--
2 calls
