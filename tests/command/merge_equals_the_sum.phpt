--TEST--
A merge is a valid report whose totals, sites, stacks, loops and functions are the sums
--FILE--
<?php

require __DIR__ . '/command.inc';

/** Every counter of the reports, added up under the names of what it counts. */
function counters(array ...$reports): array
{
    $sums = [];
    $add = function (string $key, array $row, array $fields) use (&$sums): void {
        foreach ($fields as $field) {
            $sums["$key $field"] = ($sums["$key $field"] ?? 0) + $row[$field];
        }
    };
    foreach ($reports as $report) {
        $add('run', $report['run'], ['requests']);
        $add('totals', $report['totals'], ['copies', 'bytes', 'array_dups', 'trivial']);
        $add('events', ['all' => count($report['events']) + $report['totals']['dropped_events']], ['all']);
        foreach ($report['sites'] as $site) {
            $add($place = "{$site['file']}:{$site['line']} {$site['via']}", $site, ['count', 'bytes']);
            foreach ($site['stacks'] as $stack) {
                $frames = array_map(fn (int $index): array => $report['frames'][$index], $stack['frames']);
                $add($place . json_encode($frames), $stack, ['count', 'bytes']);
            }
        }
        foreach ($report['loops'] as $loop) {
            $add("loop {$loop['file']}:{$loop['line']}", $loop, ['runs', 'shared', 'copies', 'body_copies']);
        }
        foreach ($report['functions'] as $function) {
            $add("{$function['file']} {$function['function']}", $function, ['calls', 'copies', 'bytes']);
        }
    }
    ksort($sums);
    return $sums;
}

mkdir('reports');
$programs = CHECKOUT . '/tests/cases/programs';
foreach (['$SHOP/app.php', "$programs/foreach_ref_shared.php", '$SHOP/app.php', "$programs/foreach_ref_shared.php"] as $n => $script) {
    prepare("cowtrace run -o reports/$n.json $script");
}
$expected = counters(...array_map(load(...), glob('reports/*')));

// The second time, the folder holds the first sum, which must not be counted.
prepare('cowtrace merge reports -o reports/sum.json && cowtrace merge reports -o reports/sum.json');
var_dump(counters(load('reports/sum.json')) === $expected);
listSites('reports/sum.json');
show('cowtrace report reports/sum.json --format json | cmp - reports/sum.json');
?>
--EXPECT--
bool(true)
Stock.php:14 Stock::set ASSIGN_DIM x402
foreach_ref_shared.php:10 countOversized FE_RESET_RW x400
lists.php:9 Acme\largest rsort x6
> cowtrace report reports/sum.json --format json | cmp - reports/sum.json
