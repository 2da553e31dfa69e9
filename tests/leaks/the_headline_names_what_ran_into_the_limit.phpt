--TEST--
When a run dies of memory_limit the headline names the holder, and before that a leak says when it will
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$leak = 'class Log { static $seen = []; } for ($i = 0; $i < %d; $i++) Log::$seen[] = str_pad("$i", 999);';
$programs = [
    sprintf($leak, 1e6),
    'function load() { for ($i = 0; $i < 1e6; $i++) $rows[] = str_pad("$i", 999); return $rows; } load();',
    'function split() { return explode(",", str_repeat("some text,", 100000)); } $parts = split();',
];
foreach ($programs as $code) {
    $report = reportOn(scriptWith($code), 'memory_limit=6M');
    echo preg_replace(['/( in the copy)? at \S+:\d+/', '/[\d.]+ MB/'], ['', 'N MB'], cowtrace_verdict($report)['headline']), "\n";
}

$reached = reportOn(scriptWith($programs[0]), 'memory_limit=6M')['memory']['findings'][0]['entries'];
$foreseen = reportOn(scriptWith(sprintf($leak, 1500)), 'memory_limit=6M')['memory']['findings'][0]['limit_entries'];
var_dump(isNear($foreseen, $reached));
?>
--EXPECT--
the run ran out of memory (memory_limit is N MB). Log::$seen only grows, and holds N MB of the N MB peak.
the run ran out of memory (memory_limit is N MB), with N MB held by $rows[...] in load().
the run ran out of memory (memory_limit is N MB), with N MB held by $parts.
bool(true)
