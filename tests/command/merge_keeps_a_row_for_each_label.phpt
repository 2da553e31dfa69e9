--TEST--
merge keeps a row for each label, up to 200, and --label reads one label's reports
--FILE--
<?php

require __DIR__ . '/command.inc';

function request(string $file, ?string $label, float $seconds, int $peak = 1 << 20): void
{
    $site = ['count' => 2, 'bytes' => 1024, 'estimated_seconds' => $seconds / 2];
    $run = ['label' => $label, 'cpu_seconds' => $seconds, 'peak_bytes' => $peak];
    is_dir(dirname($file)) || mkdir(dirname($file));
    save($file, measuredReportOf([$site, ['line' => 1, 'needed' => true] + $site], more: ['run' => $run]));
}

request('few/1.json', 'GET /', 0.1);
request('few/2.json', 'GET /export', 2, 9 << 20);
request('few/3.json', 'GET /', 0.3, 2 << 20);
request('few/4.json', null, 0.2);
prepare('cowtrace merge few -o sum.json');
show('cowtrace report sum.json | grep -A 4 "by label"');
prepare('cowtrace merge sum.json few/1.json -o more.json && cowtrace merge few --label "GET /" -o home.json');
echo json_encode([load('more.json')['labels'][1], load('home.json')['totals']['copies']]), "\n";
show('cowtrace report few --label "GET /export" | grep -o "of .* of CPU time" | head -n 1');
prepare('cowtrace merge few --label "GET /export" -o one.json');
echo implode(', ', array_column(load('one.json')['labels'], 'label')), "\n";
show('cowtrace report few --label "GET /none"');
show('cowtrace report sum.json --label "GET /"');

for ($n = 1; $n <= 203; $n++) {
    request("many/$n.json", "GET /$n", $n);
}
prepare('cowtrace merge many -o many.json');
$rows = load('many.json')['labels'];
echo count($rows), ' rows, from ', $rows[0]['label'], ' to ', json_encode(end($rows)), "\n";
?>
--EXPECT--
> cowtrace report sum.json | grep -A 4 "by label"
Requests, by label
     requests     CPU time    avoidable       copied         peak
            1        2.0 s        1.0 s       2.0 KB       9.0 MB  GET /export
            2       400 ms       200 ms       4.0 KB       2.0 MB  GET /
            1       200 ms       100 ms       2.0 KB       1.0 MB  (no label)
[{"label":"GET \/","requests":3,"cpu_seconds":0.5,"copies":12,"bytes":6144,"avoidable_seconds":0.25,"peak_bytes":2097152},8]
> cowtrace report few --label "GET /export" | grep -o "of .* of CPU time" | head -n 1
of 2.0 s of CPU time
GET /export
> cowtrace report few --label "GET /none"
cowtrace: no report has the label "GET /none"
[status 2]
> cowtrace report sum.json --label "GET /"
cowtrace: sum.json is a sum of several labels, and cannot be split; name the reports it was made of
[status 2]
201 rows, from GET /203 to {"label":null,"others":true,"requests":3,"cpu_seconds":6,"copies":12,"bytes":6144,"avoidable_seconds":3,"peak_bytes":1048576}
