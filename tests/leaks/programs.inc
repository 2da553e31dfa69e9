<?php

declare(strict_types=1);

require __DIR__ . '/../support/processes.inc';

/** The report of a script that is traced with the memory option. */
function reportOn(string $script, string ...$settings): array
{
    static $folder;
    $report = ($folder ??= scratchFolder()) . '/report.json';
    $settings = [loadCowtrace(), 'memory_limit=-1', 'cowtrace.memory=1', "cowtrace.output=$report", ...$settings];
    runPhp($settings, [$script]);

    return json_decode(file_get_contents($report), true);
}

/** Writes a script, and returns its path. */
function scriptWith(string $code): string
{
    static $folder, $count = 0;
    file_put_contents($script = ($folder ??= scratchFolder()) . '/script' . ++$count . '.php', "<?php $code");

    return $script;
}

/** memory_get_peak_usage() of a script, without cowtrace. */
function peakOf(string $script): int
{
    $code = 'ob_start(); require ' . var_export($script, true) . '; ob_end_clean(); echo memory_get_peak_usage();';

    return (int) runPhp(['memory_limit=-1'], [scriptWith($code)])[1];
}

function isNear(int|float $value, int|float $truth): bool
{
    return abs($value - $truth) <= 0.25 * $truth;
}
