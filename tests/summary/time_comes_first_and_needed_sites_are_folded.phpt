--TEST--
By time, needed sites are folded away; by bytes or count, as for a budget, they are listed
--FILE--
<?php
require __DIR__ . '/report.inc';

$report = report([
    'sites' => [
        site(0.3, line: 1, bytes: 90 * MB, count: 2, needed: true),
        site(0.01, line: 2, bytes: 50 * MB, count: 1),
        site(0.02, line: 3, bytes: 2 * MB, count: 3),
    ],
    'derived' => [site(0.4, line: 4, bytes: 60 * MB, count: 4, via: 'gzencode', needed: true)],
]);
echo cowtrace_summary($report), "\n";
foreach ([['bytes'], ['count'], ['bytes', 'derived' => false]] as $options) {
    preg_match_all('/^   src.Index.php:(\d)/m', cowtrace_summary($report, 10, ...$options), $lines);
    echo json_encode($options), ': ', implode(' ', $lines[1]), "\n";
}
echo json_encode(cowtrace_verdict($report)['ranking']), "\n";
?>
--EXPECT--
cowtrace: avoidable copying takes 3% of 1.0 s of CPU time.
In all: 6 copies (142.0 MB); 4 large values made by built-ins (60.0 MB).

Time
1. 20 ms (2%): 2.0 MB in 3 copies
   src/Index.php:3  Index::add()

2. 10 ms (1%): 50.0 MB in 1 copy
   src/Index.php:2  Index::add()

Not listed: 2 sites that need their copies (700 ms, 150.0 MB); the slowest is gzencode() at src/Index.php:4.

["bytes"]: 1 4 2 3
["count"]: 4 3 1 2
{"0":"bytes","derived":false}: 1 2 3
[{"list":"sites","index":2,"worth":true},{"list":"sites","index":1,"worth":true},{"list":"derived","index":0,"worth":false},{"list":"sites","index":0,"worth":false}]
