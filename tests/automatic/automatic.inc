<?php

declare(strict_types=1);

require __DIR__ . '/../support/copies.inc';
require __DIR__ . '/../support/processes.inc';

/**
 * Runs code, which may call copyTimes(), with cowtrace.output set to a name in a new folder. That
 * folder is the working directory. Prints the output and the exit status.
 *
 * @param list<string> $settings
 * @return array<string, array<string, mixed>> the reports in the folder, by name
 */
function traceAutomatically(string $code, array $settings = [], string $name = 'report.json'): array
{
    $script = scratchFolder() . '/script.php';
    file_put_contents($script, '<?php require ' . var_export(__DIR__ . '/../support/copies.inc', true) . "; $code");
    chdir(scratchFolder());
    [$status, $output] = runPhp([loadCowtrace(), "cowtrace.output=\"$name\"", ...$settings], [$script]);
    echo ltrim(trim($output) . "\n"), "status $status\n";
    return reportsIn('.');
}

/** @param array<string, array<string, mixed>> $reports */
function printCopies(array $reports): void
{
    echo $reports ? '' : "no report\n";
    foreach ($reports as $name => $report) {
        echo "$name: ", copiesIn($report), " copies\n";
    }
}

/**
 * Runs setup code, then on line 2 a statement for which 3 MB are left, and prints what is blamed.
 *
 * @param list<string> $settings
 */
function exhaust(string $setup, string $statement, array $settings = []): void
{
    $limit = 'ini_set("memory_limit", (string) (memory_get_usage(true) + (3 << 20)));';
    ob_start();
    $report = traceAutomatically("$setup $limit\n$statement", $settings)['report.json'];
    $output = ob_get_clean();

    $blamed = [];
    foreach (array_filter($report['sites'], fn (array $site): bool => $site['exhausted_memory']) as $site) {
        $blamed[] = "$site[type] $site[kind] via $site[via] on line $site[line]";
    }
    $verdict = implode(' and ', $blamed) ?: 'no copy';
    echo "$statement  ", str_contains($output, 'bytes exhausted') ? $verdict : $output, "\n";
}
