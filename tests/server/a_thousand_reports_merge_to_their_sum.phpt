--TEST--
1,000 requests through PHP-FPM give 1,000 reports whose merge equals their sum
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new Fpm(["cowtrace.output=$folder/%p-%n.json"], workers: 3);
for ($i = 0; $i < 1000; $i++) {
    $server->get('copies=' . $i % 10);
}
$server->stop();

$reports = reportsIn($folder);
$merged = json_decode(runTool([__DIR__ . '/../../bin/cowtrace', 'merge', $folder, '--output', '-']), true);
echo count($reports), ' reports, merged as ', $merged['run']['requests'], " requests\n";
echo copiesIn($merged), ' copies in ', callsOf($merged), " calls\n";
foreach (['copies', 'bytes', 'array_dups', 'trivial'] as $total) {
    $sum = array_sum(array_column(array_column($reports, 'totals'), $total));
    echo "$total: ", $merged['totals'][$total] === $sum ? 'the sum' : "not $sum", "\n";
}
?>
--EXPECT--
1000 reports, merged as 1000 requests
4500 copies in 4500 calls
copies: the sum
bytes: the sum
array_dups: the sum
trivial: the sum
