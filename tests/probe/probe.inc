<?php

declare(strict_types=1);

require __DIR__ . '/../support/processes.inc';

/** Compiles a shared library, with paths relative to the checkout, and returns its path. */
function compileLibrary(string ...$arguments): string
{
    $library = scratchFolder() . '/library.so';
    chdir(__DIR__ . '/../..');
    runTool([getenv('CC') ?: 'cc', '-shared', '-fPIC', '-I.', '-o', $library, ...$arguments]);
    return $library;
}

/**
 * Traces a write and a sort() in a new PHP, and prints what was seen.
 *
 * @param list<string> $settings
 */
function traceWith(array $settings, string $preload = ''): void
{
    // Valgrind removes its own entries from the list, and only a colon ends one.
    $environment = ['LD_PRELOAD' => trim(getenv('LD_PRELOAD') . ":$preload", ':')];
    [$status, $output] = runPhp($settings, [__DIR__ . '/program.inc'], $environment);
    echo $output, "status $status\n";
}
