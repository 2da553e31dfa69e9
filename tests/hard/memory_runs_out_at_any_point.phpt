--TEST--
Wherever memory_limit strikes, in a hook too, the trace stays usable
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$endings = [];
for ($ballast = 0; $ballast < 20 * 4096; $ballast += 4096) {
    [$status, $output] = runPhp([loadCowtrace(), 'display_errors=0'], [__DIR__ . '/last_bytes.inc', "$ballast"]);
    $endings[] = "status $status, $output";
}
print_r(array_count_values($endings));
?>
--EXPECT--
Array
(
    [status 255, whole] => 20
)
