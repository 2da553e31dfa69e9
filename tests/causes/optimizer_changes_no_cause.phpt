--TEST--
The variants get the same causes from the optimizer's code
--EXTENSIONS--
opcache
--INI--
opcache.enable=1
opcache.enable_cli=1
opcache.file_update_protection=0
--FILE--
<?php
require __DIR__ . '/variants.inc';

foreach (App\diagnoses() as $cause => $site) {
    echo $site['cause'] === $cause ? '' : "line {$site['line']}: {$site['cause']} instead of $cause\n";
}
var_dump(cowtrace_report()['run']['opcache']);
?>
--EXPECT--
bool(true)
