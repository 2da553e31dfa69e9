--TEST--
A scan runs no PHP code, and changes no refcount, memory use or destructor order
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Noisy implements IteratorAggregate
{
    public function __construct(public string $name, public array $rows, public ?Noisy $next = null)
    {
    }

    public function __destruct()
    {
        echo "destroyed $this->name\n";
    }

    public function __get(string $name): never
    {
        exit('__get');
    }

    public function __debugInfo(): never
    {
        exit('__debugInfo');
    }

    public function getIterator(): never
    {
        exit('getIterator');
    }
}

function work(): string
{
    ob_start();
    $rows = range(1, 3);
    $chain = new Noisy('outer', $rows, new Noisy('inner', $rows));
    $chain->next->next = $chain;
    $other = new Noisy('other', $rows);
    // The scan cannot find this holder, so it looks at everything.
    hide($rows);

    [$memory, $roots] = [memory_get_usage(), gc_status()['roots']];
    $rows[] = 4;
    echo memory_get_usage() - $memory, ' bytes, ', gc_status()['roots'] - $roots, " roots\n";
    debug_zval_dump($other->rows);
    unset($chain, $other);
    gc_collect_cycles();

    return ob_get_clean();
}

work();
$plain = work();
cowtrace_start();
$traced = work();
cowtrace_stop();

var_dump($traced === $plain, substr_count($plain, 'destroyed'));
foreach (cowtrace_report()['sites'] as $site) {
    echo $site['variable'] === '$rows' ? implode(', ', array_column($site['holders'], 'kind')) . "\n" : '';
}
?>
--EXPECT--
bool(true)
int(3)
property, property, property, unknown
