--TEST--
On four threads at once, each known case has the sites, holders and advice that it has alone
--SKIPIF--
<?php require __DIR__ . '/skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/threads.inc';

$diagnosis = fn (array $report): array => array_map(
    fn (array $site): string => json_encode([$site['line'], $site['count'], $site['bytes'], $site['holders'], $site['advice']]),
    $report['sites'],
);
$compared = 0;
foreach (preg_grep('/\.fixed\.php$/', glob(__DIR__ . '/../cases/programs/*.php'), PREG_GREP_INVERT) as $program) {
    [$alone, $together] = [scratchFolder(), scratchFolder()];
    $code = 'require ' . var_export($program, true) . ';';
    runOnThreads(1, 1, $code, ["cowtrace.output=$alone/%n.json"]);
    runOnThreads(4, 1, $code, ["cowtrace.output=$together/%n.json"]);
    $expected = array_fill(0, 4, $diagnosis(reportsIn($alone)['1.json']));
    echo array_map($diagnosis, array_values(reportsIn($together))) === $expected ? '' : basename($program) . " differs\n";
    $compared += count($expected[0]);
}
var_dump($compared >= 20);
?>
--EXPECT--
bool(true)
