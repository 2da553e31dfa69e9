--TEST--
A report without CPU time, derived values or an outcome is judged by what it has
--FILE--
<?php
$report = json_decode(file_get_contents(__DIR__ . '/../command/format-1.json'), true);
echo cowtrace_summary($report), "\n", json_encode(cowtrace_verdict($report)['verdict']), "\n";
$report['run']['seconds'] = 2;
echo cowtrace_verdict($report)['headline'], "\n";
?>
--EXPECT--
cowtrace: avoidable copying is estimated at 14% of 7 ms on the clock.
In all: 204 copies (7.1 MB). Not measured: CPU time; what built-ins such as str_replace() make.

Time
1. 1 ms, estimated: 7.1 MB in 201 copies
   src/Stock.php:14  Stock::set()
   $counts is also held by $this->counts.
   Write to $this->counts directly instead of taking it out into $counts and putting it back.
   called from app.php:13

2. under 0.1 ms, estimated: 36.2 KB in 3 copies by rsort()
   vendor/acme/lists.php:9  Acme\largest()
   $numbers is also held by the global $sales (app.php:26).
   rsort() must have $numbers to itself, and $sales also holds it. Sort once where the array is made; if you need both orders, the copy is needed.
   66% from your app.php:19  bestSeller()
   33% from your app.php:28

1 foreach loop ran without copying.
Note: The log of steps was full, so later statements are not in it.

["copy-time"]
of what this run could see, avoidable copying is estimated at under 1% of 2.0 s on the clock.
