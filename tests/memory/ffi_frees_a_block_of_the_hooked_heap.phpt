--TEST--
FFI::free() still knows a block of PHP's heap
--SKIPIF--
<?php
is_file(ini_get('extension_dir') . '/ffi.so') || exit('skip needs ffi');
require __DIR__ . '/../needs_php_allocator.inc';
?>
--INI--
extension=ffi
--FILE--
<?php
cowtrace_start(memory: true);
$ffi = FFI::cdef();
$pointer = $ffi->cast('char *', $ffi->new('char[1000]', false));
$before = memory_get_usage();
FFI::free($pointer);
var_dump($before - memory_get_usage() > 900);
$text = str_repeat('x', 1 << 20);
echo cowtrace_report()['memory']['lines'][0]['via'], "\n";
?>
--EXPECT--
bool(true)
str_repeat
