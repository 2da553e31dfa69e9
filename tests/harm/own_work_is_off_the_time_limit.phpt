--TEST--
Walks and reports do not use up max_execution_time, and do not keep it from being reached
--FILE--
<?php
function cpuSeconds(): float
{
    $usage = getrusage();
    return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
}

for ($i = 0; $i < 100000; $i++) {
    $rows[] = ["row $i"];
}
set_time_limit(1);
for ($start = cpuSeconds(); cpuSeconds() < $start + 1.2;) {
    cowtrace_heap();
}
echo "survived\n";

// Each report pauses the timer, many times in each tick of the kernel's clock.
for ($start = cpuSeconds(); cpuSeconds() < $start + 8;) {
    cowtrace_report();
    for ($i = 0; $i < 30000; $i++) {
    }
}
echo "never timed out\n";
?>
--EXPECTF--
survived

Fatal error: Maximum execution time of 1 second exceeded in %s
