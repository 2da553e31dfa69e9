--TEST--
A destructor that copies while a container is dropping values leads the scan to none that is freed
--FILE--
<?php
require __DIR__ . '/../holders/holders.inc';

final class Copier
{
    public static int $copies = 0;

    public function __destruct()
    {
        // With a hidden holder, the scan goes through everything that it can reach.
        hide($rows = range(1, 1000));
        $report = cowtrace_measure(function () use (&$rows): void {
            $rows[] = 1;
        });
        self::$copies += $report['totals']['copies'];
    }
}

function doomed(): array
{
    return [[range(1, 9)], (object) ['a' => range(1, 9)], [[range(1, 9)], new Copier()], new Copier()];
}

function keyed(ArrayAccess $map, array $keys): ArrayAccess
{
    foreach (doomed() as $i => $value) {
        $map[$keys[$i]] = $value;
    }
    return $map;
}

function queued(): SplQueue
{
    $queue = new SplQueue();
    foreach (doomed() as $value) {
        $queue[] = $value;
    }
    return $queue;
}

function done(string $what): void
{
    echo $what, ': ', Copier::$copies, "\n";
    Copier::$copies = 0;
}

$keys = [new stdClass(), new stdClass(), new stdClass(), new stdClass()];
$makers = [
    fn () => [new ArrayObject(doomed()), range(0, 3)],
    fn () => [SplFixedArray::fromArray(doomed()), range(0, 3)],
    fn () => [queued(), range(3, 0)],
    fn () => [keyed(new SplObjectStorage(), $keys), $keys],
    fn () => [keyed(new WeakMap(), $keys), $keys],
];
foreach ($makers as $make) {
    [$container, $offsets] = $make();
    $class = $container::class;
    foreach ($offsets as $offset) {
        $container[$offset] = null;
    }
    [$container] = $make();
    foreach ($offsets as $offset) {
        unset($container[$offset]);
    }
    [$container] = $make();
    $container = null;
    done("$class overwritten, unset and freed");
}

$container = new ArrayObject(doomed());
$container->exchangeArray([]);
done('exchanged');

foreach ([1, 0] as $size) {
    $container = SplFixedArray::fromArray(doomed());
    $container->setSize($size);
    done("shrunk to $size");
}

$container = keyed(new SplObjectStorage(), $keys);
$container->removeAll($container);
done('all removed');

$container = keyed(new WeakMap(), $keys);
$keys = $makers = $make = $offsets = $offset = null;
done('keys freed');
?>
--EXPECT--
ArrayObject overwritten, unset and freed: 6
SplFixedArray overwritten, unset and freed: 6
SplQueue overwritten, unset and freed: 6
SplObjectStorage overwritten, unset and freed: 6
WeakMap overwritten, unset and freed: 6
exchanged: 2
shrunk to 1: 2
shrunk to 0: 2
all removed: 2
keys freed: 2
