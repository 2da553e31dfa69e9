--TEST--
A copy under min_bytes is trivial; one of just that size is listed
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$bytes = cowtrace_measure(copyOnce(...))['totals']['bytes'];
foreach ([$bytes, $bytes + 1] as $least) {
    cowtrace_reset();
    cowtrace_start(min_bytes: $least);
    copyOnce();
    copyOnce(5);
    showKeys(cowtrace_report()['totals'], 'copies', 'trivial', 'array_dups');
}
?>
--EXPECT--
copies=1 trivial=1 array_dups=2
copies=0 trivial=2 array_dups=2
