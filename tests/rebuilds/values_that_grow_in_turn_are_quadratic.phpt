--TEST--
A site that takes a growing value and a small one in turn is quadratic
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$groups = [[0], [0]];
cowtrace_start();
for ($i = 0; $i < 200; $i++) {
    $groups[$i % 2] = array_merge($i % 2 ? $groups[1] : [0], [$i]);
}
showKeys(cowtrace_report()['sites'][0], 'count', 'max_elements', 'quadratic');
?>
--EXPECT--
count=200 max_elements=101 quadratic=true
