--TEST--
On ARM64 a function with each kind of landing pad is diverted, and the CPU goes on checking them
--SKIPIF--
<?php
if (getenv('PHP_KIND') !== 'arm64') {
    exit('skip needs the CPU that QEMU emulates: scripts/test-on arm64');
}
?>
--FILE--
<?php
require __DIR__ . '/probe.inc';

foreach (['bti', 'bti+pac-ret', 'bti+pac-ret+b-key'] as $protection) {
    // The toolchain's own start files may lack the mark, which the library would then lose.
    $options = ['-D_GNU_SOURCE', '-O2', "-mbranch-protection=$protection", '-nostartfiles', '-Wl,-z,force-bti,-z,now'];
    $library = compileLibrary('tests/probe/guarded.c', 'src/engine/detour.c', 'src/engine/prologue.c', ...$options);
    echo runPhp([], ['-v'], ['QEMU_SET_ENV' => "LD_PRELOAD=$library"])[1];
}
?>
--EXPECT--
diverted: 42, removed: 21, still guarded
diverted: 42, removed: 21, still guarded
diverted: 42, removed: 21, still guarded
