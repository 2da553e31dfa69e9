--TEST--
cowtrace.sample_rate traces about that share of the requests
--FILE--
<?php
require __DIR__ . '/server.inc';

$folder = scratchFolder();
$server = new BuiltInServer(["cowtrace.output=$folder/%n.json", 'cowtrace.sample_rate=0.25']);
for ($i = 0; $i < 1000; $i++) {
    $server->get('copies=1');
}
$server->stop();

// 250 are expected, and six standard deviations are 82.
$reports = reportsIn($folder);
var_dump(abs(count($reports) - 250) <= 82, array_values(array_unique(array_map('copiesIn', $reports))) === [1]);
?>
--EXPECT--
bool(true)
bool(true)
