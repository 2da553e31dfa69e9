<?php

declare(strict_types=1);

require __DIR__ . '/../causes/php.inc';
require __DIR__ . '/../remedy.inc';

/** Traces a program in a process of its own, and prints what is said of its largest site. */
function showAdvice(string $name): void
{
    $code = 'cowtrace_start(); ob_start(); require $argv[1]; ob_end_clean(); echo json_encode(cowtrace_report());';
    $site = json_decode(php(false, '-r', $code, __DIR__ . "/programs/$name.php"), true)['sites'][0];
    echo "$name: ", describe($site), "\n";
}

/** @param array<string, mixed> $site */
function describe(array $site): string
{
    return "{$site['cause']}\n  " . remedyOf($site);
}

/** Prints what is said of the largest site of some work, which runs thirty times. */
function explain(string $name, callable $work): void
{
    $report = cowtrace_measure(function () use ($work): void {
        for ($n = 0; $n < 30; $n++) {
            $work($n);
        }
    });
    echo "$name: ", describe($report['sites'][0]), "\n";
}

/** @return list<int> a fresh list */
function rows(): array
{
    return range(1, 300 + mt_rand(0, 0));
}
