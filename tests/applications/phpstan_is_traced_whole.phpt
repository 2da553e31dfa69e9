--TEST--
PHPStan gives one report with its workers, and its output is unchanged
--FILE--
<?php

require __DIR__ . '/tools.inc';

install('phpstan/phpstan:2.3.7');
writeSources();
file_put_contents('phpstan.neon', "parameters:\n  level: 5\n  paths: [src]\n  tmpDir: tmp\n");
compare('vendor/bin/phpstan analyse --no-progress');
?>
--EXPECT--
the same output
workers are in the report
over 80% traced
