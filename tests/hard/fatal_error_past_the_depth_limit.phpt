--TEST--
After a fatal error deep in the stack, calls in shutdown functions are counted again
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

register_shutdown_function(function (): void {
    copyTimes(2);
    echo callsOf(cowtrace_report()), " calls\n";
});

function descend(int $depth): void
{
    $depth ? descend($depth - 1) : eval('function descend() {}');
}

cowtrace_start();
descend(300);
?>
--EXPECTF--
Fatal error: Cannot redeclare %a
2 calls
