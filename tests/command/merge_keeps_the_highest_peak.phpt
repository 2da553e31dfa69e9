--TEST--
A merge adds up time, keeps the picture of the highest peak, and leaves unknown what a part lacks
--FILE--
<?php

require __DIR__ . '/command.inc';

$site = fn (int $line, int $live): array
    => ['line' => $line, 'count' => 1, 'bytes' => 100 * $line, 'live_bytes' => $live, 'estimated_seconds' => 0.0];
save('low.json', measuredReportOf([$site(1, 10), $site(2, 20)], [$site(3, 30)], ['memory' => pictureOf(1000, ['$low', 1000])]));
$high = measuredReportOf([$site(1, 70)], [['repeated' => true] + $site(3, 0)], [
    'run' => ['peak_bytes' => 2 << 20, 'outcome' => 'memory-limit'],
    'memory' => pictureOf(2000, ['$high', 2000]),
]);
$high['frames'][1]['function'] = 'onlyInHigh';
save('high.json', $high);
save('old.json', reportOf());

foreach (['low.json high.json low.json', 'high.json old.json'] as $files) {
    prepare("cowtrace merge $files -o sum.json");
    $sum = load('sum.json');
    ['run' => $run, 'memory' => $memory] = $sum;
    echo json_encode([$run['cpu_seconds'], $run['peak_bytes'], $run['outcome'], $run['outcomes'], $sum['verdict']]), "\n";
    echo json_encode([$sum['collector']['runs'] ?? null, $sum['totals']['derived_bytes'], $sum['coverage']['note_codes']]), "\n";
    echo $memory['retainers'][0]['name'], ' from ', $sum['frames'][$memory['lines'][0]['stacks'][0]['frames'][1]]['function'], ', ',
        json_encode([array_column($sum['sites'], 'live_bytes', 'line'), $sum['derived'][0]['count'], $sum['derived'][0]['repeated']]), "\n";
}
?>
--EXPECT--
[3,2097152,"mixed",{"completed":2,"memory-limit":1},["memory-limit"]]
[3,900,[]]
$high from onlyInHigh, [{"2":0,"1":70},3,true]
[null,null,"mixed",{"memory-limit":1},["memory-limit"]]
[null,null,["merge-unmeasured","merge-unmeasured"]]
$high from onlyInHigh, [{"1":70},1,true]
