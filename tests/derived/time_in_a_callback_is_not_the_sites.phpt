--TEST--
The CPU time of a callback is not charged to the built-in that calls it
--FILE--
<?php
$list = range(1, 64);
$slow = function (int $n): int {
    for ($sum = $i = 0; $i < 30000; $i++) {
        $sum += $i % $n;
    }

    return $sum;
};
['derived' => [$site], 'run' => $run] = cowtrace_measure(fn () => array_map($slow, $list));
var_dump($site['via'], $site['estimated_seconds'] > 0, $site['estimated_seconds'] < $run['cpu_seconds'] / 2);
?>
--EXPECT--
string(9) "array_map"
bool(true)
bool(true)
