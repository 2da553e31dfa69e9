--TEST--
The functions table has each function that copied, with most bytes first
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function sometimes(array $rows, bool $writes): void
{
    if ($writes) {
        $rows[] = 0;
    }
}

function reads(array $rows): int
{
    return count($rows);
}

final class Index
{
    public static function add(array $rows): void
    {
        $rows[] = 0;
    }
}

[$small, $large] = [range(1, 10), range(1, 1000)];
sometimes($small, true);
cowtrace_start();
for ($i = 0; $i < 5; $i++) {
    sometimes($small, $i < 2);
    reads($small);
}
Index::add($large);
cowtrace_stop();
sometimes($small, true);

$report = cowtrace_report();
foreach ($report['functions'] as $rank => $function) {
    showKeys($function, 'function', 'line', 'calls', 'copies');
    var_dump($function['file'] === __FILE__, $function['bytes'] === $report['sites'][$rank]['bytes']);
}
?>
--EXPECT--
function="Index::add" line=18 calls=1 copies=1
bool(true)
bool(true)
function="sometimes" line=4 calls=5 copies=2
bool(true)
bool(true)
