--TEST--
A leak in a library is shown with the user's line that stores or turns it on, and the method that empties it
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

mkdir(($folder = scratchFolder()) . '/vendor');
copy(__DIR__ . '/programs/framework.php', "$folder/vendor/framework.php");
$jobs = [
    'an instance' => '$app->instance("invoice $id", $text);',
    'through a facade' => 'App::instance("invoice $id", $text);',
    'under a number' => '$app->instance($id, $text);',
    'a closure, handed on' => '$app->afterJob(fn () => $text);',
    'a log' => 'App::enableLog();',
    'an identity map' => '$app->manage(new ArrayObject(), $text);',
];
foreach ($jobs as $name => $planted) {
    file_put_contents($script = "$folder/worker.php", "<?php require __DIR__ . '/vendor/framework.php';
        function job(\$app, \$id) { \$text = str_pad(\"job \$id\", 5000); \$app->query(\$text);
            $planted
        }
        App::\$root = new Application(); App::\$root->work('job', 200);");
    $report = reportOn($script);
    $leak = $report['memory']['findings'][0];
    $frames = array_map(fn ($index) => $report['frames'][$index], $leak['stored_at']['stacks'][0]['frames'] ?? []);
    $leading = $leak['enabled_at'] ?? current(array_filter($frames, fn ($frame) => $frame['function'] === 'job'));
    echo "$name: {$leak['path']} in {$leak['stored_at']['function']}(), line {$leading['line']}, ",
        $leak['remedy']['id'], ', ', $leak['emptied_by'] ?? 'nothing', ', ',
        substr_count(cowtrace_summary($report), $planted), " on the screen\n";
}
?>
--EXPECT--
an instance: Application->instances in Application::instance(), line 3, cap, nothing, 1 on the screen
through a facade: Application->instances in Application::instance(), line 3, cap, nothing, 1 on the screen
under a number: Application->instances in Application::instance(), line 3, cap, nothing, 1 on the screen
a closure, handed on: Application->listeners in Application::listen(), line 3, remove-callback, nothing, 1 on the screen
a log: Application->log in Application::query(), line 3, switch-off, Application::flushLog, 1 on the screen
an identity map: Application->originals in Application::manage(), line 3, cap, Application::clear, 1 on the screen
