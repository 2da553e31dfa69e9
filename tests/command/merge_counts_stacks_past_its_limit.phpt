--TEST--
A merge drops and counts distinct stacks past 200,000, and the site's total stays true
--INI--
memory_limit=1G
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['a', 'b'] as $name) {
    $stacks = [];
    for ($n = 0; $n < 101_000; $n++) {
        $stacks[] = ['frames' => [$n % 1000, intdiv($n, 1000)], 'count' => 1, 'bytes' => 10];
    }
    $report = reportOf(['count' => 101_000, 'bytes' => 1_010_000, 'stacks' => $stacks]);
    $report['frames'] = array_map(fn (int $line): array => ['function' => $name, 'file' => '/a.php', 'line' => $line], range(1, 1000));
    save("$name.json", $report);
}
prepare('cowtrace merge a.json b.json -o sum.json');
['sites' => [$site], 'totals' => $totals] = load('sum.json');
echo $site['count'], ' copies, ', count($site['stacks']), " stacks, {$totals['dropped_stacks']} dropped\n";
?>
--EXPECT--
202000 copies, 200000 stacks, 2000 dropped
