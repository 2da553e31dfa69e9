--TEST--
A private structure of PHP's that is not as expected gets a note, and the program runs on
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../probe/probe.inc';

// No such PHP is packaged, so the extension is linked with functions that make this one look so.
$disguises = [
    'cow_layouts_check' => 'void __real_cow_layouts_check(void);
        void __wrap_cow_layouts_check(void) { __real_cow_layouts_check(); }',
    'cow_allocator_size_at' => 'size_t __wrap_cow_allocator_size_at(void) { return 0; }',
    'zend_hash_str_find' => 'void *__real_zend_hash_str_find(void *, const char *, size_t);
        void *__wrap_zend_hash_str_find(void *table, const char *key, size_t length) {
            key = length == 19 && !memcmp(key, "spldoublylinkedlist", 19) ? (length = 10, "splmaxheap") : key;
            return __real_zend_hash_str_find(table, key, length);
        }',
    'zend_memory_usage' => 'size_t __real_zend_memory_usage(_Bool);
        size_t __wrap_zend_memory_usage(_Bool real) { return real ? 1 : __real_zend_memory_usage(0); }',
];
$program = <<<'PHP'
    cowtrace_start(memory: true);
    $queue = new SplQueue();
    $queue[] = $huge = range(1, 200000);
    $huge[] = 1;
    cowtrace_heap();
    echo implode(' ', preg_grep('/^unknown/', cowtrace_report()['coverage']['note_codes'])) ?: 'no note', "\n";
    PHP;
foreach ($disguises as $symbol => $code) {
    file_put_contents($source = scratchFolder() . '/disguise.c', "#include <string.h>\n$code");
    echo runPhp(['extension=' . relink([$source, "-Wl,--wrap=$symbol"])], ['-r', $program])[1];
}
?>
--EXPECT--
no note
unknown-page-map
unknown-containers
unknown-huge-blocks
