--TEST--
The bytes of substr() are what PHP allocates, also just below the end of a size class
--SKIPIF--
<?php getenv('USE_ZEND_ALLOC') === '0' && exit("skip needs PHP's allocator"); ?>
--FILE--
<?php
$text = str_repeat('x', 5000);
foreach ([3040, 3045, 3048] as $length) {
    $part = null;
    cowtrace_reset();
    cowtrace_start();
    $before = memory_get_usage();
    $part = substr($text, 0, $length);
    $grew = memory_get_usage() - $before;
    var_dump(cowtrace_report()['totals']['bytes'] === $grew);
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
