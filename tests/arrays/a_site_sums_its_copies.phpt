--TEST--
A site names its place and sums its copies; events keep each one, in order
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function change(array $rows): void
{
    $rows[0] = 0;
}

[$small, $large] = [range(1, 10), range(1, 1000)];
$third = $large;
cowtrace_start();
$small[] = 0;
change($large);
change($small);
$other = $small;
$other[0] = 0;
cowtrace_stop();

['sites' => $sites, 'events' => $events, 'totals' => $totals] = cowtrace_report();
foreach ($sites as $site) {
    showKeys($site, 'line', 'function', 'variable', 'count', 'max_elements');
}
foreach ($events as $event) {
    showKeys($event, 'site', 'elements', 'refcount');
}
var_dump($sites[0]['file'] === __FILE__);
var_dump($sites[0]['bytes'] === $events[0]['bytes'] + $events[1]['bytes']);
var_dump($sites[0]['max_bytes'] === $events[0]['bytes']);
var_dump($totals['bytes'] === array_sum(array_column($events, 'bytes')));
var_dump($sites[0]['estimated_seconds'] > 0);
// Each figure is rounded to 12 places.
var_dump(abs($totals['estimated_seconds'] - array_sum(array_column($sites, 'estimated_seconds'))) < 1e-11);
?>
--EXPECT--
line=6 function="change" variable="$rows" count=2 max_elements=1000
line=16 function="{main}" variable="$other" count=1 max_elements=11
site=0 elements=1000 refcount=3
site=0 elements=11 refcount=2
site=1 elements=11 refcount=2
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
