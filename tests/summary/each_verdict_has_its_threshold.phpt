--TEST--
Each verdict holds from its documented threshold on, and not below it
--FILE--
<?php
require __DIR__ . '/report.inc';

$saving = fn (int $peak, int ...$savings): array => [
    'sites' => [],
    'memory' => ['peak_bytes' => $peak, 'findings' => array_map(fn (int $bytes) => ['bytes' => $bytes], $savings)],
];
$cases = [
    'two sites add up to 5%' => ['sites' => [site(0.03), site(0.021)]],
    'just under 5%' => ['sites' => [site(0.049)]],
    'needed' => ['sites' => [site(0.9, needed: true, quadratic: true)]],
    'a repeated built-in' => ['sites' => [], 'derived' => [site(0.06, repeated: true)]],
    'one pass of a built-in' => ['sites' => [], 'derived' => [site(0.9)]],
    'a run of microseconds' => ['run' => ['cpu_seconds' => 2e-5], 'sites' => [site(4e-6, bytes: 376)]],
    'quadratic, 1 MB' => ['sites' => [site(0.001, quadratic: true, bytes: MB)]],
    'quadratic, less' => ['sites' => [site(0.001, quadratic: true, bytes: MB - 1)]],
    'quadratic and costly' => ['sites' => [site(0.5, quadratic: true)]],
    'a fifth of the peak' => $saving(10 * MB, MB, MB),
    'less of the peak' => $saving(10 * MB, 2 * MB - 1),
    'under 1 MB' => $saving(MB, MB - 1),
    'collector, 5%' => ['sites' => [], 'collector' => ['runs' => 3, 'seconds' => 0.05, 'freed' => 0]],
    'collector, less' => ['sites' => [], 'collector' => ['runs' => 3, 'seconds' => 0.049, 'freed' => 0]],
    'all at once' => ['sites' => [site(), site(0.01, quadratic: true)], 'collector' => ['seconds' => 0.1]]
        + $saving(8 * MB, 4 * MB),
];
foreach ($cases as $name => $changes) {
    echo "$name\n    ";
    showVerdict($changes);
}
?>
--EXPECT--
two sites add up to 5%
    [copy-time] avoidable copying takes 5% of 1.0 s of CPU time.
just under 5%
    [] avoidable copying takes 4% of 1.0 s of CPU time.
needed
    [] 200 copies take 90% of 1.0 s of CPU time, with no change to suggest.
a repeated built-in
    [copy-time] avoidable copying takes 6% of 1.0 s of CPU time.
one pass of a built-in
    [] no copy was counted in 1.0 s of CPU time, and no built-in kept going over the same data.
a run of microseconds
    [] avoidable copying comes to 376 B, in a run too short to time.
quadratic, 1 MB
    [growth] the copying at src/Index.php:41 is cheap today but grows with the square of the data.
quadratic, less
    [] avoidable copying takes under 1% of 1.0 s of CPU time.
quadratic and costly
    [copy-time] avoidable copying takes 50% of 1.0 s of CPU time.
a fifth of the peak
    [memory] 20% of the 10.0 MB peak could be saved.
less of the peak
    [] no copy was counted in 1.0 s of CPU time.
under 1 MB
    [] no copy was counted in 1.0 s of CPU time.
collector, 5%
    [collector] the cycle collector takes 5% of the CPU time and frees nothing.
collector, less
    [] no copy was counted in 1.0 s of CPU time.
all at once
    [copy-time growth memory collector] avoidable copying takes 31% of 1.0 s of CPU time. 50% of the 8.0 MB peak could be saved. The cycle collector takes 10% of the CPU time and frees nothing.
