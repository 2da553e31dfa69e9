--TEST--
Loaded with dl(), cowtrace hooks nothing and says why it cannot trace
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

[$status, $output] = runPhp(['extension_dir=' . dirname(getenv('COWTRACE_EXTENSION'))], ['-r', '
    dl("cowtrace");
    $rows = $kept = range(1, 3);
    echo cowtrace_inspect("rows")["refcount"], " holders\n", cowtrace_summary();
    foreach ([fn () => cowtrace_start(), fn () => cowtrace_measure("time")] as $attempt) {
        try {
            $attempt();
        } catch (Error $error) {
            echo $error->getMessage(), "\n";
        }
    }
']);
echo $output, "status $status\n";
?>
--EXPECT--
2 holders
cowtrace: this run could see no copies.

Note: Nothing was traced: cowtrace was loaded with dl().
cowtrace cannot trace when loaded with dl(); load it at start-up with extension=cowtrace
cowtrace cannot trace when loaded with dl(); load it at start-up with extension=cowtrace
status 0
