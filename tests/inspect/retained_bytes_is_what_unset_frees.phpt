--TEST--
retained_bytes is what unset() and then the collector free, and delayed_bytes the collector's part
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
final class Node
{
    public array $children = [];

    public function __construct(public mixed $payload = null, public ?Node $parent = null)
    {
        $parent && $parent->children[] = $this;
    }
}

function filled(object $container, string $method): object
{
    for ($i = 0; $i < 50; $i++) {
        $container->$method(...$method === 'offsetSet' ? [new Node(), range(0, $i)] : [range(0, $i)]);
    }
    return $container;
}

function check(string $title, Closure $make): void
{
    $value = $make();
    gc_collect_cycles();
    ['retained_bytes' => $retained, 'delayed_bytes' => $delayed] = cowtrace_inspect('value');
    $before = memory_get_usage();
    unset($value);
    $between = memory_get_usage();
    gc_collect_cycles();
    $after = memory_get_usage();
    [$freed, $late] = [$before - $after, $between - $after];
    echo "$title: ", $freed > 0 ? 'frees' : 'frees nothing', $late > 0 ? ', with the collector' : '';
    echo [$retained, $delayed] === [$freed, $late] ? '' : ": said $retained and $delayed, not $freed and $late", "\n";
}

$shared = new Node(range(1, 500));
check('string', fn () => str_repeat('x', 5000));
check('keys', fn () => array_flip(array_map(fn (int $n): string => "key $n", range(1, 100))));
check('object', fn () => new Node(new Node(range(1, 1000))));
check('dynamic properties', fn () => json_decode('{"first": [1, 2], "second": {"third": "text"}}'));
check('a shared part', fn () => new Node($shared));
check('held elsewhere', fn () => $shared);
check('a part held twice', fn () => [$part = range(1, 300), $part]);
check('closure', fn () => (fn (array $rows) => fn () => $rows)(range(1, 1000)));
check('generator', fn () => (fn (array $rows) => yield $rows)(range(1, 1000)));
check('queue', fn () => filled(new SplQueue(), 'push'));
check('heap', fn () => filled(new SplMinHeap(), 'insert'));
check('storage', fn () => filled(new SplObjectStorage(), 'offsetSet'));
check('fixed array', fn () => SplFixedArray::fromArray([range(1, 99), new ArrayObject(range(1, 9))]));
check('cycle', fn () => (new Node(range(1, 1000), new Node()))->parent);
check('cycle inside', fn () => [range(1, 99), new Node(null, new Node(range(1, 1000)))]);
?>
--EXPECT--
string: frees
keys: frees
object: frees
dynamic properties: frees
a shared part: frees
held elsewhere: frees nothing
a part held twice: frees
closure: frees
generator: frees
queue: frees
heap: frees
storage: frees
fixed array: frees
cycle: frees, with the collector
cycle inside: frees, with the collector
