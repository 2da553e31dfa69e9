<?php

declare(strict_types=1);

require_once __DIR__ . '/../support/processes.inc';

/** The path of one of Debian's profilers. */
function neighbour(string $name): string
{
    $lines = explode("\n", trim(runTool([__DIR__ . '/../../scripts/profilers'])));
    return end($lines) . "/$name.so";
}

/**
 * Runs the program with cowtrace loaded before the neighbour and after it, with the memory option
 * and without, and prints each distinct result.
 *
 * @param list<string> $settings
 */
function runBeside(string $label, string $load, array $settings = []): void
{
    $results = [];
    $orders = [[loadCowtrace(), $load], [$load, loadCowtrace()]];
    $withMemory = array_map(fn (array $order): array => [...$order, 'cowtrace.memory=1'], $orders);
    foreach ([...$orders, ...$withMemory] as $order) {
        // Xdebug's environment variables would override its settings.
        $environment = ['XDEBUG_MODE' => '', 'XDEBUG_CONFIG' => ''];
        [$status, $output] = runPhp([...$order, ...$settings], [__DIR__ . '/program.php'], $environment);
        $results[] = "$label: $output" . ($status === 0 ? '' : "status $status\n");
    }
    echo implode(array_unique($results));
}
