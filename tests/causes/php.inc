<?php

declare(strict_types=1);

/** Runs PHP with cowtrace, and with opcache's optimizer if asked, and returns its output. */
function php(bool $optimized, string ...$arguments): string
{
    $command = [getenv('TEST_PHP_EXECUTABLE'), '-n', '-dextension=' . getenv('COWTRACE_EXTENSION')];
    // PHP 8.5 deprecates ++ on a string.
    $command[] = '-derror_reporting=' . (E_ALL & ~E_DEPRECATED);
    if ($optimized) {
        array_push($command, '-dopcache.enable_cli=1', '-dopcache.file_update_protection=0');
        array_push($command, ...(PHP_VERSION_ID < 80500 ? ['-dzend_extension=opcache'] : []));
    }

    return (string) shell_exec(implode(' ', array_map('escapeshellarg', [...$command, ...$arguments])));
}
