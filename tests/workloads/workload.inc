<?php

declare(strict_types=1);

/** Runs a command and returns its standard output. Its errors go into the test's output. */
function outputOf(array $command, array $environment = []): string
{
    $process = proc_open($command, [1 => ['pipe', 'w']], $pipes, null, $environment + getenv());
    $output = stream_get_contents($pipes[1]);
    $status = proc_close($process);

    return $status === 0 ? $output : throw new RuntimeException("$command[0] exited with $status: $output");
}

/** Holds cowtrace's count for a workload against Valgrind's, and its output against plain PHP's. */
function checkWorkload(string $name): void
{
    $root = dirname(__DIR__, 2);
    $script = "$root/bench/workloads/$name.php";
    $php = [getenv('TEST_PHP_EXECUTABLE'), '-n'];
    foreach (['ctype', 'iconv', 'mbstring', 'tokenizer'] as $extension) {
        array_push($php, '-d', "extension=$extension");
    }

    // The same bracket as count-array-dups has: the require, with all its compiling and autoloading.
    $code = 'cowtrace_start(); require getenv("SCRIPT"); cowtrace_stop();'
        . 'echo "\0", cowtrace_report()["totals"]["array_dups"];';
    $cowtrace = 'extension=' . getenv('COWTRACE_EXTENSION');
    $traced = outputOf([...$php, '-d', $cowtrace, '-r', $code], ['SCRIPT' => $script]);
    [$output, $counted] = explode("\0", $traced);
    $plain = outputOf([...$php, $script]);
    $true = trim(outputOf(["$root/scripts/count-array-dups", $script], ['PHP' => implode(' ', $php)]));

    echo 'output: ', $output === $plain ? 'unchanged, ' . $plain : "$output instead of $plain";
    echo 'array_dups: ', $counted === $true ? "$counted, as Valgrind counts" : "$counted instead of $true", "\n";
}
