<?php

declare(strict_types=1);

// As index.php, followed by what the trace holds at the end, and the worker's id and memory.

register_shutdown_function(function (): void {
    preg_match('/^RssAnon:\s*(\d+) kB/m', file_get_contents('/proc/self/status'), $memory);
    echo ', traced ', copiesIn(cowtrace_report()), '|', getmypid(), '|', $memory[1];
});

require __DIR__ . '/index.php';
