--TEST--
The variants get the same causes from the optimizer's code
--FILE--
<?php
require __DIR__ . '/php.inc';

echo php(true, '-r', <<<'PHP'
    require $argv[1];
    foreach (App\diagnoses() as $cause => $site) {
        echo $site['cause'] === $cause ? '' : "line {$site['line']}: {$site['cause']} instead of $cause\n";
    }
    var_dump(cowtrace_report()['run']['opcache']);
    PHP, __DIR__ . '/variants.inc');
?>
--EXPECT--
bool(true)
