--TEST--
run counts each copy once when the script saves reports of its own
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['cowtrace_save(); cowtrace_reset();', 'cowtrace_save();'] as $saving) {
    script('worker.php', "for (\$i = 0; \$i < 3; \$i++) { \$a = \$b = range(1, 1000); \$b[0] = 0; $saving }");
    prepare('cowtrace run -o report.json worker.php');
    listSites('report.json');
}
?>
--EXPECT--
worker.php:2 {main} ASSIGN_DIM x3
worker.php:2 {main} ASSIGN_DIM x3
