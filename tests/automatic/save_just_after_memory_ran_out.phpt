--TEST--
A save that runs before PHP has raised a memory error is whole
--FILE--
<?php
require __DIR__ . '/automatic.inc';

// Where the limit is soft, the call still runs. Elsewhere only the automatic report is saved.
$reports = traceAutomatically('
    copyTimes(3);
    $rows = $kept = range(1, 500000);
    ini_set("memory_limit", (string) (memory_get_usage(true) + (3 << 20)));
    $rows[0] = 1;
    cowtrace_save("early.json");
');
echo implode(', ', array_unique(array_map('copiesIn', $reports))), " copies\n";
?>
--EXPECTF--
Fatal error: Allowed memory size %a
status 255
3 copies
