--TEST--
A merge of unlike runs claims only what all of them saw
--FILE--
<?php

require __DIR__ . '/command.inc';

$holder = fn (string $name): array => ['kind' => 'variable', 'name' => $name, 'file' => null, 'line' => null];
$full = reportOf(['count' => 1, 'bytes' => 100, 'advice' => 'small', 'holders' => [$holder('$a')]]);
$light = array_replace_recursive(reportOf(['count' => 2, 'bytes' => 900, 'advice' => 'large', 'holders' => [$holder('$b')]]), [
    'run' => ['mode' => 'light', 'root' => '/srv/shop/public', 'script' => 'other.php'],
    'coverage' => ['strings' => false, 'lines' => 'approximate', 'notes' => ['No strings.']],
    'totals' => ['array_dups' => null],
]);
save('full.json', $full);
save('light.json', $light);
foreach (['full.json light.json', 'light.json full.json'] as $order) {
    prepare("cowtrace merge $order -o sum.json");
    ['run' => $run, 'coverage' => $coverage, 'totals' => $totals, 'sites' => [$site]] = load('sum.json');
    echo json_encode([$run['mode'], $run['root'], $run['script'], $coverage, $totals['array_dups']], JSON_UNESCAPED_SLASHES), "\n";
    echo "{$site['bytes']} bytes, {$site['advice']}, ", implode(' and ', array_column($site['holders'], 'name')), "\n";
}
?>
--EXPECT--
["mixed","/srv/shop",null,{"arrays":"probe","strings":false,"rebuilds":true,"lines":"approximate","notes":["No strings."]},null]
1000 bytes, large, $b and $a
["mixed","/srv/shop",null,{"arrays":"probe","strings":false,"rebuilds":true,"lines":"approximate","notes":["No strings."]},null]
1000 bytes, large, $b and $a
