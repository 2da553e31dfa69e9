<?php

// Builds a heap of about 100 bytes for each value, and prints what that took, for bench/heap.
// usage: php bench/large_heaps.php SHAPE VALUES [build-only]

declare(strict_types=1);

namespace Cowtrace\Bench;

final class Order
{
    public ?self $previous = null;

    public function __construct(public string $text, public object $customer)
    {
    }
}

/** @return list<array{int, string, string, string}> */
function rows(int $values): array
{
    $rows = [];
    for ($i = 0; $i < $values / 4; $i++) {
        $rows[] = [$i, "customer $i", str_pad("street $i", 60), 'status ' . $i % 10];
    }
    return $rows;
}

/** @return list<Order> objects that each have several holders */
function objects(int $values): array
{
    $customers = array_map(static fn (): object => new \stdClass(), range(0, 999));
    $orders = [];
    for ($i = 0; $i < $values / 2; $i++) {
        $orders[] = new Order(str_pad("order $i", 80), $customers[$i % 1000]);
        $orders[$i]->previous = $i % 100 ? $orders[$i - 1] : null;
    }
    return $orders;
}

gc_disable();
$kept = $argv[1] === 'rows' ? rows((int) $argv[2]) : objects((int) $argv[2]);
$figures = ['heap' => memory_get_usage()];
if (extension_loaded('cowtrace') && !isset($argv[3])) {
    $start = hrtime(true);
    $picture = cowtrace_heap();
    $figures += [
        'seconds' => (hrtime(true) - $start) / 1e9,
        'explained' => $picture['explained_bytes'] / $picture['pictured_bytes'],
        'coarse' => $picture['coarse'],
    ];
}
echo json_encode($figures + ['resident' => (getrusage()['ru_maxrss'] ?? 0) * 1024]);
