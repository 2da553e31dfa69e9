--TEST--
A bounded cache, cleared batches, and data that is built and then used are no leaks
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

foreach (glob(__DIR__ . '/programs/no_*.php') as $script) {
    $memory = reportOn($script)['memory'];
    $kinds = array_column($memory['findings'], 'kind');
    echo basename($script), ': ', json_encode([$memory['peak_bytes'] > 1.5 * 2 ** 20, in_array('leak', $kinds)]), "\n";
}
?>
--EXPECT--
no_batches.php: [true,false]
no_bounded_cache.php: [true,false]
no_collection.php: [true,false]
no_document.php: [true,false]
no_index.php: [true,false]
no_report.php: [true,false]
no_result.php: [true,false]
