<?php

declare(strict_types=1);

require __DIR__ . '/../support/processes.inc';

/** @return array{string, array<string, mixed>} the output and the report of a program at a small size */
function traceProgram(string $name, float $scale): array
{
    $argv = [$name, $scale];
    $run = static function () use ($argv): void {
        require __DIR__ . "/programs/$argv[0].php";
    };
    ob_start();
    $report = cowtrace_measure($run);
    return [ob_get_clean(), $report];
}

/** Prints what the report makes of the line marked COPY, and whether the fixed twin is free of it. */
function checkProgram(string $name, float $scale): void
{
    [$output, $report] = traceProgram($name, $scale);
    ['verdict' => $verdict, 'ranking' => $ranking] = cowtrace_verdict($report);
    $marked = key(preg_grep('~// COPY$~', file(__DIR__ . "/programs/$name.php", FILE_IGNORE_NEW_LINES))) + 1;
    $first = $report[$ranking[0]['list']][$ranking[0]['index']];
    $words = [];
    foreach ([...$report['sites'], ...$report['derived']] as $site) {
        if ($site['line'] === $marked) {
            $flags = array_filter(['repeated', 'quadratic', 'needed'], static fn (string $flag): bool => $site[$flag]);
            $words[] = implode(' ', [$site['via'], ...$flags]) . ($site['advice'] === '' ? ' without advice' : '');
        }
    }
    sort($words);
    echo "$name: $verdict[0], line ", $first['line'] === $marked ? 'first' : 'not first', '; ', implode(', ', $words);

    // A twin declares the functions of its program, so it needs a process of its own.
    $path = scratchFolder() . '/twin.json';
    $twin = [__DIR__ . "/programs/$name.fixed.php", (string) $scale];
    [, $twinOutput] = runPhp([loadCowtrace(), "cowtrace.output=$path"], $twin);
    $twinReport = json_decode(file_get_contents($path), true);
    $bytes = static fn (array $totals): int => $totals['bytes'] + $totals['derived_bytes'];
    echo $twinOutput === $output ? '' : "; the twin prints $twinOutput";
    echo $bytes($twinReport['totals']) < $bytes($report['totals']) / 20 ? '' : '; the twin still copies', "\n";
}

/** Prints which built-ins a program with nothing to change is seen to call, and any that is blamed. */
function checkControl(string $name, float $scale): void
{
    [, $report] = traceProgram($name, $scale);
    $names = array_unique(array_column($report['derived'], 'via'));
    sort($names);
    $blamed = array_filter($report['derived'], static fn (array $site): bool => $site['repeated'] || !$site['needed']);
    echo "$name: verdict ", json_encode(array_intersect($report['verdict'], ['copy-time', 'growth'])), '; ';
    echo implode(' ', $names), '; blamed: ', implode(' ', array_column($blamed, 'via')) ?: 'none', "\n";
}
