--TEST--
FFI::free() still knows a block of PHP's heap
--SKIPIF--
<?php is_file(ini_get('extension_dir') . '/ffi.so') || exit('skip needs ffi'); ?>
--INI--
extension=ffi
--FILE--
<?php
cowtrace_start(memory: true);
$ffi = FFI::cdef();
$pointer = $ffi->cast('void *', $ffi->new('char[1000]', false));
FFI::free($pointer);
$text = str_repeat('x', 1 << 20);
echo cowtrace_report()['memory']['lines'][0]['via'], "\n";
?>
--EXPECT--
str_repeat
