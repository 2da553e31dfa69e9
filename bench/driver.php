<?php

// Runs one program under one profiler, then prints the process's peak resident memory in bytes.
// usage: php driver.php PROFILER PROGRAM

declare(strict_types=1);

/** Starts a profiler and returns what stops it. Those that their settings start need neither. */
function startProfiler(string $name): Closure
{
    switch ($name) {
        case 'cowtrace':
            if (cowtrace_report()['coverage']['arrays'] !== 'probe') {
                throw new RuntimeException('The probe is not in place; see php --ri cowtrace.');
            }
            cowtrace_start();
            return cowtrace_stop(...);
        case 'excimer':
            $excimer = new ExcimerProfiler();
            $excimer->setPeriod((float) getenv('PERIOD'));
            $excimer->start();
            return $excimer->stop(...);
        case 'tideways':
            tideways_xhprof_enable();
            return tideways_xhprof_disable(...);
        default:
            return static fn () => null;
    }
}

if (ini_get('opcache.jit') === 'tracing' && !opcache_get_status(false)['jit']['on']) {
    throw new RuntimeException('The JIT is off.');
}

$stopProfiler = startProfiler($argv[1]);
$program = $argv[2];
$argv = [$program];
require $program;
$stopProfiler();

// getrusage() would include the memory of the process that started this one.
preg_match('/^VmHWM:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $peak);
echo "\0", $peak[1] * 1024;
