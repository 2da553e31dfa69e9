--TEST--
The bytes of a retainer are what dropping it frees, in random graphs
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
final class Node
{
    public ?Node $a = null;
    public ?Node $b = null;
    public string $weight;
}

function build(): array
{
    for ($nodes = [], $i = 0; $i < 40; $i++) {
        $nodes[$i] = new Node();
        $nodes[$i]->weight = str_repeat('w', mt_rand(2, 2000));
    }
    foreach ($nodes as $i => $node) {
        $node->a = $nodes[$i + mt_rand(1, 3)] ?? null;
        $node->b = mt_rand(0, 3) ? null : $nodes[mt_rand(0, 39)];
    }

    return [[$nodes[0]], [$nodes[mt_rand(5, 39)]]];
}

$wrong = $freed = $before = 0;
for ($seed = 0; $seed < 200; $seed++) {
    mt_srand($seed);
    [$dropped, $kept] = build();
    gc_collect_cycles();
    $bytes = array_column(cowtrace_heap()['retainers'], 'bytes', 'name')['$dropped'];
    $before = memory_get_usage();
    $dropped = null;
    gc_collect_cycles();
    $freed = $before - memory_get_usage();
    $wrong += (int) ($bytes !== $freed);
}
var_dump($wrong);
?>
--EXPECT--
int(0)
