--TEST--
A leak is named from one run, with its storing line, its size and the remedy that fits
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

// The entries that each program adds, and the bytes of PHP's size classes that each takes at least.
$programs = [
    'static_list' => [1500, 1024], 'listeners' => [200, 8192], 'bound_closure' => [200, 8192],
    'object_storage' => [1500, 1100], 'queue' => [1500, 1056], 'text_log' => [1, 1500 * 999],
    'chain' => [1500, 1100], 'fixtures' => [200, 8192], 'static_variable' => [1500, 1100],
    'numbers' => [100000, PHP_VERSION_ID < 80200 ? 42 : 21], 'below_a_peak' => [200, 8192],
    'among_batches' => [6000, 256], 'own_keys' => [1500, 1100],
];
foreach ($programs as $name => [$entries, $each]) {
    $script = __DIR__ . "/programs/$name.php";
    $report = reportOn($script);
    $leaks = array_filter($report['memory']['findings'], fn (array $finding) => $finding['kind'] === 'leak');
    $leak = $leaks[0] ?? exit("$name has no leak\n");
    $checks = [
        'verdict' => in_array('leak', $report['verdict']) && count($leaks) === 1,
        'line' => str_ends_with(file($script)[$leak['stored_at']['line'] - 1], "// HERE\n"),
        'entries' => isNear($leak['entries'], $entries),
        'bytes' => isNear($leak['bytes'], $entries * $each),
    ];
    echo "$name: {$leak['path']}, {$leak['remedy']['id']}", implode(', wrong ', ['', ...array_keys($checks, false)]), "\n";
}
?>
--EXPECT--
static_list: Audit::$seen, cap
listeners: Bus->listeners, remove-callback
bound_closure: Module::$loaders, static-closure
object_storage: Tracker->seen, weak-map
queue: Outbox::$pending, cap
text_log: Log->text, cap
chain: State->previous, clear-property
fixtures: Test->fixture, clear-property
static_variable: static $known, cap
numbers: Metrics::$sizes, cap
below_a_peak: Events::$seen, cap
among_batches: Importer->errors, cap
own_keys: Seen::$byId, cap
