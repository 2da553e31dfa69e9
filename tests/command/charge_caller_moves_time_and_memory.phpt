--TEST--
--charge-caller moves time, derived values and memory too, and marks what it moved
--FILE--
<?php

require __DIR__ . '/command.inc';

$sample = load(getenv('SAMPLE'));
$library = ['estimated_seconds' => 0.5, 'live_bytes' => 3000, 'repeated' => true] + $sample['sites'][1];
$library['stacks'][0]['seconds'] = 0.125;
$library['stacks'][1]['seconds'] = 0.375;
$picture = pictureOf(3000);
$picture['lines'][0] = ['stacks' => [['frames' => $library['stacks'][0]['frames'], 'bytes' => 3000, 'blocks' => 2]]]
    + array_intersect_key($library, ['file' => 0, 'line' => 0, 'function' => 0]) + $picture['lines'][0];
$own = ['file' => '/srv/shop/app.php', 'line' => 28, 'stacks' => [], 'estimated_seconds' => 0.25, 'live_bytes' => 0] + $library;
save('report.json', measuredReportOf([$own, $library], [$library], ['memory' => $picture]));
prepare('cowtrace report report.json --charge-caller vendor -o charged.json');
$charged = load('charged.json');
foreach ([...$charged['sites'], ...$charged['derived'], ...$charged['memory']['lines']] as $row) {
    echo basename($row['file']), ":{$row['line']} ", $row['estimated_seconds'] ?? '-', ' ', $row['live_bytes'] ?? $row['bytes'], ' ',
        $row['charged_from']['function'] ?? 'its own', "\n";
}
echo implode(', ', $charged['verdict']), "\n";
?>
--EXPECT--
app.php:28 0.25 0 its own
app.php:19 0.125 2000 Acme\largest
app.php:28 0.375 1000 Acme\largest
app.php:19 0.125 2000 Acme\largest
app.php:28 0.375 1000 Acme\largest
app.php:19 - 3000 Acme\largest
copy-time
