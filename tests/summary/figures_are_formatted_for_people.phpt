--TEST--
cowtrace_format() writes sizes, counts, times and shares, and refuses what is none
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$figures = [
    'bytes' => [0, 1023, 1024, 1048575, 7.5 * 2 ** 30],
    'count' => [0, 999, 1234567],
    'seconds' => [0, 0.00004, 0.0003, 0.16, 0.9996, 75],
    'share' => [0, 0.009, 0.306, 1.2],
];
foreach ($figures as $unit => $values) {
    echo implode(' | ', array_map(fn (float $value): string => cowtrace_format($unit, $value), $values)), "\n";
}
showError(fn () => cowtrace_format('miles', 1));
showError(fn () => cowtrace_format('bytes', -1));
showError(fn () => cowtrace_format('share', NAN));
showError(fn () => cowtrace_summary(sort: 'name'));
?>
--EXPECT--
0 B | 1023 B | 1.0 KB | 1.0 MB | 7.5 GB
0 | 999 | 1,234,567
under 0.1 ms | under 0.1 ms | 0.3 ms | 160 ms | 1.0 s | 75.0 s
under 1% | under 1% | 30% | 100%
ValueError: cowtrace_format(): Argument #1 ($unit) must be "bytes", "count", "seconds" or "share"
ValueError: cowtrace_format(): Argument #2 ($value) must be a finite number greater than or equal to 0
ValueError: cowtrace_format(): Argument #2 ($value) must be a finite number greater than or equal to 0
ValueError: cowtrace_summary(): Argument #3 ($sort) must be "time", "bytes" or "count"
