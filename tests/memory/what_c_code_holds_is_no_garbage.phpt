--TEST--
A cycle that only C code holds is no garbage, and garbage is what the collector frees
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/memory.inc';

final class Loader
{
    public ?Loader $self = null;

    public function __construct(public string $map)
    {
        $this->self = $this;
    }

    public function load(): void
    {
    }
}

spl_autoload_register([new Loader(blob(2 << 20)), 'load']);
gc_collect_cycles();
new Loader(blob(100000));
$heap = cowtrace_heap();
$before = memory_get_usage();
gc_collect_cycles();
var_dump($heap['garbage_bytes'] === $before - memory_get_usage());
printRetainers($heap);
echo $heap['findings'][0]['advice'], "\n";
?>
--EXPECT--
bool(true)
(some Loader): 2, unknown
  (some Loader)->map: 2, property
The cycle: Loader->self holds the Loader. Clear Loader->self when you are done with the object, or keep a WeakReference there. Or call gc_collect_cycles() now and then: the collector counts values, not bytes, so it may not run by itself in time. That works if nothing follows a link once it is cut.
