--TEST--
A later site under 1% takes one line, and one under 0.1% none, unless the verdict names it or a number is asked for
--FILE--
<?php
require __DIR__ . '/report.inc';

$site = fn (float $seconds): array => site($seconds, advice: 'Mend it.');
$sites = array_map($site, [0.3, 0.02, 0.009, 0.002, 0.0009, 0.0005]);
echo cowtrace_summary(report(['sites' => [...$sites, site(0.0001, line: 7, quadratic: true)]])), "\n";

echo substr_count(cowtrace_summary(report(['sites' => $sites]), top: 6), 'Mend it.'), " in full when asked for\n";
$summary = cowtrace_summary(report(['sites' => [...$sites, site(0.0001, line: 7, quadratic: true)]]), top: 2);
echo str_contains($summary, '   src/Index.php:7') ? 'the named site has the last place' : $summary, "\n";
?>
--EXPECT--
cowtrace: avoidable copying takes 33% of 1.0 s of CPU time.
In all: 1,400 copies (49.0 MB).

Time
1. 300 ms (30%): 7.0 MB in 200 copies
   src/Index.php:41  Index::add()
   Mend it.

2. 20 ms (2%): 7.0 MB in 200 copies
   src/Index.php:41  Index::add()
   Mend it.

3. 9 ms (under 1%): 7.0 MB in 200 copies at src/Index.php:41
4. 2 ms (under 1%): 7.0 MB in 200 copies at src/Index.php:41

5. 0.1 ms (under 1%): 7.0 MB in 200 copies, growing with the square of the data
   src/Index.php:7  Index::add()

Not listed: 2 smaller sites (1 ms, 14.0 MB).

6 in full when asked for
the named site has the last place
