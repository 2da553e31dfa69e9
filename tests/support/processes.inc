<?php

declare(strict_types=1);

/** A new, empty folder that is removed when this process ends. */
function scratchFolder(): string
{
    $folder = realpath(sys_get_temp_dir()) . '/cowtrace-' . bin2hex(random_bytes(6));
    mkdir($folder, 0700);
    $remove = fn () => chdir('/') && runCommand(['rm', '-rf', $folder]);
    register_shutdown_function(fn () => register_shutdown_function($remove));
    return $folder;
}

/**
 * Starts a command.
 *
 * @param list<string> $command
 * @param ?array<string, string> $environment null for this process's own
 * @return Closure(): array{int, string} waits, and gives the exit status and both output streams
 */
function startCommand(array $command, ?array $environment = null): Closure
{
    $streams = [['file', '/dev/null', 'r'], ['pipe', 'w'], ['redirect', 1]];
    // In a thread-safe PHP, chdir() does not move the process.
    $process = proc_open($command, $streams, $pipes, getcwd(), $environment);
    return function () use ($process, $pipes): array {
        $output = stream_get_contents($pipes[1]);
        return [proc_close($process), $output];
    };
}

/**
 * @param list<string> $command
 * @param ?array<string, string> $environment
 * @return array{int, string}
 */
function runCommand(array $command, ?array $environment = null): array
{
    return startCommand($command, $environment)();
}

/**
 * The output of a command that has to succeed. It runs outside the sanitizers.
 *
 * @param list<string> $command
 */
function runTool(array $command): string
{
    [$status, $output] = runCommand($command, ['LD_PRELOAD' => ''] + getenv());
    return $status === 0 ? $output : throw new RuntimeException("$command[0] exited with $status: $output");
}

/**
 * @param list<string> $settings each as `name=value`
 * @return list<string>
 */
function asOptions(array $settings): array
{
    return array_map(fn (string $setting): string => "-d$setting", $settings);
}

function loadCowtrace(): string
{
    return 'extension=' . getenv('COWTRACE_EXTENSION');
}

/**
 * Runs a PHP that has only these settings.
 *
 * @param list<string> $settings
 * @param list<string> $arguments
 * @param array<string, string> $environment added to this process's own
 * @return array{int, string}
 */
function runPhp(array $settings, array $arguments, array $environment = []): array
{
    return runCommand([PHP_BINARY, '-n', ...asOptions($settings), ...$arguments], $environment + getenv());
}

/**
 * Every file in the folder, hidden ones too, read as a report.
 *
 * @return array<string, array<string, mixed>> by name
 */
function reportsIn(string $folder): array
{
    $reports = [];
    foreach (array_diff(scandir($folder), ['.', '..']) as $name) {
        $reports[$name] = json_decode(file_get_contents("$folder/$name"), true, flags: JSON_THROW_ON_ERROR);
    }
    return $reports;
}
