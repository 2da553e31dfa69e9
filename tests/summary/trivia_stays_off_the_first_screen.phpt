--TEST--
A site under 1% is listed only if it grows, matters to memory, or a number is asked for
--FILE--
<?php
require __DIR__ . '/report.inc';

function show(array $sites, array $run = [], int $top = 10): void
{
    $summary = cowtrace_summary(report(['sites' => $sites, 'run' => $run + ['peak_bytes' => 40 * MB]]), $top);
    echo implode("\n", preg_grep('/^(\d|Not listed|Copying)/', explode("\n", $summary))), "\n\n";
}

$trivia = [site(0.009), site(0.002, live_bytes: MB, bytes: 1024, quadratic: true)];
show([site(0.3), site(0.01), ...$trivia, site(0.001, live_bytes: 3 * MB), site(0.0001, quadratic: true)]);
show([...$trivia, site(0.005, needed: true)]);
show([site(0.2, needed: true)]);
show([site(0.001, live_bytes: 3 * MB, remedy: ['id' => 'round-trip'])]);
show($trivia, top: 20);
show([site(0.00001)], ['cpu_seconds' => 0.005]);
// The last place goes to the site that the verdict names.
show([site(0.3), site(0.02), site(0.0001, quadratic: true)], top: 2);
?>
--EXPECT--
1. 300 ms (30%): 7.0 MB in 200 copies
2. 10 ms (1%): 7.0 MB in 200 copies
3. 1 ms (under 1%): 7.0 MB in 200 copies; 3.0 MB of it is alive at the peak
4. 0.1 ms (under 1%): 7.0 MB in 200 copies, growing with the square of the data
Not listed: 2 smaller sites (11 ms, 7.0 MB).

Copying took 16 ms (1%), and no avoidable site takes 1% (--top 20 lists them). A CPU profiler is the tool for the rest.

Copying took 200 ms (20%). A CPU profiler is the tool for the rest.
Not listed: 1 site that needs its copies (200 ms, 7.0 MB): src/Index.php:41.

Copying took 1 ms (under 1%), and no avoidable site takes 1% (--top 20 lists them). A CPU profiler is the tool for the rest.

1. 9 ms (under 1%): 7.0 MB in 200 copies
2. 2 ms (under 1%): 1.0 KB in 200 copies, growing with the square of the data; 1.0 MB of it is alive at the peak

1. under 0.1 ms (under 1%): 7.0 MB in 200 copies

1. 300 ms (30%): 7.0 MB in 200 copies
2. 0.1 ms (under 1%): 7.0 MB in 200 copies, growing with the square of the data
Not listed: 1 smaller site (20 ms, 7.0 MB).
