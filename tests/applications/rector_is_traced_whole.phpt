--TEST--
Rector gives one report with its workers, and its output is unchanged
--FILE--
<?php

require __DIR__ . '/tools.inc';

install('rector/rector:2.8.4');
writeSources();
script('rector.php', 'return Rector\Config\RectorConfig::configure()->withCache(__DIR__ . "/tmp")
    ->withRules([Rector\DeadCode\Rector\Assign\RemoveUnusedVariableAssignRector::class]);');
compare('vendor/bin/rector --dry-run --no-progress-bar src');
?>
--EXPECT--
the same output
workers are in the report
over 80% traced
