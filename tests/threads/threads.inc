<?php

declare(strict_types=1);

require __DIR__ . '/../support/copies.inc';
require __DIR__ . '/../support/processes.inc';

/**
 * Runs code, which may call copyTimes(), as requests on threads of one process.
 *
 * @param list<string> $settings
 * @return string the output of all requests
 */
function runOnThreads(int $threads, int $requests, string $code, array $settings = []): string
{
    static $host;
    if ($host === null) {
        $host = scratchFolder() . '/host';
        $includes = explode(' ', trim(runTool([PHP_BINDIR . '/php-config', '--includes'])));
        $library = ['-L' . PHP_PREFIX . '/lib', '-Wl,-rpath,' . PHP_PREFIX . '/lib', '-lphp', '-pthread'];
        runTool([getenv('CC') ?: 'cc', '-D_GNU_SOURCE', ...$includes, __DIR__ . '/host.c', ...$library, '-o', $host]);
    }
    $script = scratchFolder() . '/script.php';
    file_put_contents($script, '<?php require ' . var_export(__DIR__ . '/../support/copies.inc', true) . "; $code");
    $ini = implode("\n", [loadCowtrace(), 'html_errors=0', ...$settings]) . "\n";
    [$status, $output] = runCommand([$host, $ini, (string) $threads, (string) $requests, $script]);
    return $output . ($status === 0 ? '' : "status $status\n");
}

/**
 * Prints each distinct line with the number of times that it occurs.
 *
 * @param list<string> $lines
 */
function printTally(array $lines): void
{
    $tally = array_count_values($lines);
    ksort($tally);
    foreach ($tally as $line => $count) {
        echo "$count × $line\n";
    }
}
