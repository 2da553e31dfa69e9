<?php

// A case is a program in programs/ whose line marked `// COPY` pays for a copy problem, and a twin,
// NAME.fixed.php, that prints the same without it. A control only looks as if it copied.

declare(strict_types=1);

require __DIR__ . '/../remedy.inc';

/** Runs PHP with these arguments and returns its output. Its errors go into the test's output. */
function php(string ...$arguments): string
{
    $process = proc_open([getenv('TEST_PHP_EXECUTABLE'), '-n', ...$arguments], [1 => ['pipe', 'w']], $pipes);
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);

    return $status === 0 ? $output : throw new RuntimeException("PHP exited with $status: $output");
}

/**
 * Traces a program in a process of its own, as twins declare the same names.
 *
 * @return array{string, array<string, mixed>} its output, which must be plain PHP's, and its report
 */
function trace(string $name): array
{
    $program = __DIR__ . "/programs/$name.php";
    $code = 'cowtrace_start(); require $argv[1]; cowtrace_stop(); echo "\0", json_encode(cowtrace_report());';
    [$output, $json] = explode("\0", php('-d', 'extension=' . getenv('COWTRACE_EXTENSION'), '-r', $code, $program));
    if ($output !== php($program)) {
        echo "tracing changed the output of $name to $output";
    }

    return [$output, json_decode($json, true, flags: JSON_THROW_ON_ERROR)];
}

/** Prints what the report says of the case's first site, and how the twin compares. */
function checkCase(string $name): void
{
    [$output, $report] = trace($name);
    $site = $report['sites'][0];
    echo 'first: ', trim(file($site['file'])[$site['line'] - 1]), "\n";
    echo "copies: {$site['count']}, {$site['type']}, kind {$site['kind']}\n";
    echo 'held by: ', implode(', ', array_column($site['holders'], 'name')) ?: 'nobody else', "\n";
    echo "cause: {$site['cause']}\n";
    echo 'remedy: ', remedyOf($site), "\n";

    [$twinOutput, $twin] = trace("$name.fixed");
    $alarming = $twin['totals']['bytes'] > $site['bytes'] / 100
        || in_array(true, array_column($twin['sites'], 'quadratic'), true);
    echo 'twin: ', $twinOutput === $output ? 'same output' : "prints $twinOutput", ', ';
    echo $alarming ? cowtrace_summary($twin) : "under a hundredth of the bytes\n";
}

/** Prints how much a program that should copy nothing has copied. */
function checkControl(string $name): void
{
    [, $report] = trace($name);
    echo $report['totals']['copies'] === 0 ? "no copies\n" : cowtrace_summary($report);
}
