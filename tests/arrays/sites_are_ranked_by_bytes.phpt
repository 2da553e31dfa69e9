--TEST--
Sites come with most bytes first, and events point at them
--FILE--
<?php
[$a, $b, $c] = [range(1, 100), range(1, 10000), range(1, 1000)];
$kept = [$a, $b, $c];
cowtrace_start();
$a[0] = 0;
$b[0] = 0;
$c[0] = 0;
$report = cowtrace_report();
echo implode(' ', array_column($report['sites'], 'variable')), "\n";
echo implode(' ', array_column($report['events'], 'site')), "\n";
?>
--EXPECT--
$b $c $a
2 0 1
