--TEST--
With holders off a site has none, and still has a cause
--FILE--
<?php
require __DIR__ . '/holders.inc';

cowtrace_start(holders: false);
$kept = $rows = rows();
$rows[] = 1;
$site = cowtrace_report()['sites'][0];

var_dump($site['holders'], $site['variable'], $site['cause']);
?>
--EXPECT--
array(0) {
}
string(5) "$rows"
string(12) "shared-write"
