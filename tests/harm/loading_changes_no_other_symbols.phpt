--TEST--
Even with native stacks, a thread of another library that ends early still runs its clean-ups
--DESCRIPTION--
libunwind exports _Unwind_* too. Where those win over libgcc's, C++ destructors are skipped.
--SKIPIF--
<?php getenv('PHP_KIND') === 'musl' and die('skip musl ends threads without unwinding'); ?>
--FILE--
<?php
require __DIR__ . '/../probe/probe.inc';

$neighbour = compileLibrary('-D_GNU_SOURCE', '-fexceptions', '-pthread', 'tests/harm/unwinds.c');
foreach (['off', 'full'] as $mode) {
    $program = "'$mode' === 'off' || cowtrace_start(native_stack: true); @dl('" . basename($neighbour) . "');";
    echo runPhp([loadCowtrace(), "cowtrace.mode=$mode", 'extension_dir=' . dirname($neighbour)], ['-r', $program])[1];
}
?>
--EXPECT--
cleaned up, by libgcc
cleaned up, by libgcc
