--TEST--
The report has every key of the saved samples, and each of its keys is documented
--FILE--
<?php
require __DIR__ . '/../copies.inc';

/** @return array<string, string> each key in a report, by its path */
function keysIn(array $part, string $path = ''): array
{
    $keys = [];
    foreach ($part as $key => $value) {
        $inner = is_string($key) ? "$path/$key" : $path;
        $keys += (is_string($key) ? [$inner => $key] : []) + (is_array($value) ? keysIn($value, $inner) : []);
    }
    return $keys;
}

cowtrace_start(stack_depth: 1, memory: true);
$kept = [];
foreach ($list = range(1, 300) as $item) {
    (static fn (array $copy): int => array_push($copy, 1))($list);
    $kept[] = array_reverse($list);
}
cowtrace_stop();
$report = cowtrace_report();
$keys = keysIn($report);

$manual = file_get_contents(__DIR__ . '/../../docs/report.md') . file_get_contents(__DIR__ . '/../../docs/remedies.md');
foreach (['command/format-1.json', 'summary/today.json'] as $name) {
    $sample = keysIn(json_decode(file_get_contents(__DIR__ . "/../$name"), true));
    // What only some options, holders and endings give.
    $optional = preg_grep('~/native|^/steps/|/holders/|^/run/error/|/stacks/~', array_keys($sample));
    echo "lost since $name: ", json_encode(array_values(array_diff(array_keys($sample), $optional, array_keys($keys)))), "\n";
    $keys += $name === 'command/format-1.json' ? [] : $sample;
}
echo 'not documented: ', json_encode(array_keys(array_filter($keys, fn (string $key) => !str_contains($manual, "`$key`")))), "\n";

showKeys($report + $report['run'], 'format', 'label', 'sapi', 'opcache', 'requests');
var_dump($report['php'] === PHP_VERSION, $report['run']['script'] === __FILE__, $report['run']['root'] === getcwd());
?>
--EXPECT--
lost since command/format-1.json: []
lost since summary/today.json: []
not documented: []
format=1 label=null sapi="cli" opcache=false requests=1
bool(true)
bool(true)
bool(true)
