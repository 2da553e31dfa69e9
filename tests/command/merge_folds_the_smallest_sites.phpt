--TEST--
A merge that would pass the limit for a report folds its smallest sites, and its totals stay true
--FILE--
<?php

require __DIR__ . '/command.inc';

require CHECKOUT . '/lib/autoload.php';

$merger = new Cowtrace\Report\Merger(maxBytes: 50_000);
foreach (array_chunk(range(1, 400), 100) as $lines) {
    $merger->add(reportOf(...array_map(fn (int $line): array => ['line' => $line, 'count' => 1, 'bytes' => $line], $lines)));
}
save('sum.json', $sum = $merger->report());
$lines = array_column($sum['sites'], 'line');
var_dump(filesize('sum.json') <= 50_000, count($lines) > 40 && $lines === range(400, 401 - count($lines)));
echo $sum['totals']['bytes'], ' = ', array_sum($lines) + $sum['totals']['dropped_bytes'], "\n";
show('cowtrace report sum.json | grep -o "the smallest were folded together"');
?>
--EXPECT--
bool(true)
bool(true)
80200 = 80200
> cowtrace report sum.json | grep -o "the smallest were folded together"
the smallest were folded together
