<?php

declare(strict_types=1);

// A request makes `copies` copies and then ends as `ending` says.

require __DIR__ . '/../../support/copies.inc';

function descend(int $depth, Closure $atBottom): void
{
    $depth > 0 ? descend($depth - 1, $atBottom) : $atBottom();
}

function exhaustMemory(int $times): void
{
    $rows = range(1, 500000);
    ini_set('memory_limit', (string) (memory_get_usage(true) + (3 << 20)));
    array_merge([0], ...array_fill(0, $times, $rows));
}

function spin(): void
{
    set_time_limit(1);
    while (true) {
    }
}

$copies = (int) ($_GET['copies'] ?? 0);
copyTimes($copies);
echo "made $copies";

match ($_GET['ending'] ?? 'normal') {
    'normal' => null,
    'exit' => exit(),
    'exception' => throw new Exception('uncaught'),
    'time-out' => spin(),
    'memory' => exhaustMemory(1),
    'much-memory' => exhaustMemory(4),
    'deep-fatal' => descend(300, fn () => cowtrace_measure(fn () => eval('function descend() {}'))),
    'fiber' => ($fiber = new Fiber(fn () => cowtrace_measure(fn () => Fiber::suspend())))->start(),
    'options' => cowtrace_start(min_bytes: 1 << 30, native_stack: true),
    'finish-early' => [fastcgi_finish_request(), copyTimes(100)],
};
