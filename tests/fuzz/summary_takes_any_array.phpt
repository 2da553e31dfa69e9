--TEST--
The summary and the verdict are printable text for a report with any parts replaced by anything
--FILE--
<?php
require __DIR__ . '/../support/copies.inc';

function damage(mixed $value, array $junk, int $odds): mixed
{
    if (mt_rand(0, $odds) === 0) {
        return $junk[mt_rand(0, count($junk) - 1)];
    }
    $damaged = [];
    foreach (is_array($value) ? $value : [] as $key => $part) {
        $part = damage($part, $junk, $odds);
        match (mt_rand(0, $odds)) {
            0 => null,
            1 => $damaged[$key] = &$part,
            default => $damaged[$key] = $part,
        };
        unset($part);
    }
    return is_array($value) ? $damaged : $value;
}

cowtrace_start(max_events: 2);
copyTimes(3);
$grown = [];
foreach (range(1, 300) as $item) {
    $grown = array_merge($grown, [$item]);
}
cowtrace_stop();
$report = cowtrace_report();
$today = json_decode(file_get_contents(__DIR__ . '/../summary/today.json'), true);

$cycle = ['sites' => [&$cycle], 'holders' => [&$cycle], 'stacks' => [&$cycle], 'frames' => &$cycle];
$junk = [
    null, true, false, 0, -1, 2, PHP_INT_MAX, PHP_INT_MIN, 0.5, 1e-320, 1e308, INF, -INF, NAN,
    '', '/', "\0", "\e[2J", "\xff\xc3", "\u{202e}", '%s%n', str_repeat('/x', 5000), __DIR__, __FILE__,
    [], [[]], $cycle, $report, $report['sites'], new stdClass(), fn () => 1, STDIN,
];

mt_srand(1);
$printable = 0;
for ($i = 0; $i < 3000; $i++) {
    $damaged = damage($i % 2 ? $report : $today, $junk, mt_rand(3, 60));
    $damaged = is_array($damaged) ? $damaged : [$damaged];
    $top = [0, 1, 10, PHP_INT_MAX][mt_rand(0, 3)];
    $summary = cowtrace_summary($damaged, $top, ['time', 'bytes', 'count'][$i % 3], $i % 5 > 0);
    $printable += preg_match('/\Acowtrace: (?:[^\p{Cc}\x{202e}]*+\n)++\z/u', $summary)
        && str_starts_with($summary, 'cowtrace: ' . cowtrace_verdict($damaged)['headline'] . "\n");
    cowtrace_source($damaged, __FILE__, 1, 2);
}
echo "$printable of $i\n";
$cycle = null;
?>
--EXPECT--
3000 of 3000
