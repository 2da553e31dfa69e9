<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** Command lines that start this same PHP again, with the extension loaded exactly once. */
final class Interpreter
{
    /**
     * With this process's own configuration: its php.ini and, on Linux, its -n, -c and -d options.
     *
     * @param array<string, string> $settings
     * @return list<string>
     */
    public static function configured(array $settings): array
    {
        $extension = extension_loaded('cowtrace') ? [] : ['extension' => self::findExtension()];
        return [self::binary(), ...self::ownOptions(), ...self::define($extension + $settings)];
    }

    /**
     * With no php.ini and nothing hooked. For a process in which the extension is not loaded.
     *
     * @return list<string>
     */
    public static function bare(): array
    {
        $settings = ['cowtrace.mode' => 'off', 'memory_limit' => '-1', 'display_errors' => 'stderr'];
        return [self::binary(), '-n', ...self::define(['extension' => self::findExtension()] + $settings)];
    }

    private static function binary(): string
    {
        return function_exists('proc_open')
            ? PHP_BINARY
            : throw new Failure('cannot start PHP: disable_functions lists proc_open');
    }

    private static function findExtension(): string
    {
        $named = (string) getenv('COWTRACE_EXTENSION');
        if ($named !== '') {
            return is_file($named) ? realpath($named) : throw new Failure("COWTRACE_EXTENSION: $named is not a file");
        }
        $checkout = dirname(__DIR__, 2);
        $folders = ["$checkout/.build/" . PHP_VERSION . '/modules', "$checkout/modules", ini_get('extension_dir')];
        foreach ($folders as $folder) {
            if (is_file("$folder/cowtrace.so")) {
                return "$folder/cowtrace.so";
            }
        }
        throw new Failure(
            'found no cowtrace.so for PHP ' . PHP_VERSION
            . '; install it, run scripts/build in a checkout, or name it in COWTRACE_EXTENSION'
        );
    }

    /** @return list<string> what stood between "php" and the command's own file */
    private static function ownOptions(): array
    {
        $words = explode("\0", (string) @file_get_contents('/proc/self/cmdline'));
        $end = (int) array_search($_SERVER['argv'][0], $words, true);
        return array_values(array_diff(array_slice($words, 1, max(0, $end - 1)), ['-f']));
    }

    /**
     * @param array<string, string> $settings
     * @return list<string>
     */
    public static function define(array $settings): array
    {
        $options = [];
        foreach ($settings as $name => $value) {
            array_push($options, '-d', $name . '="' . addcslashes($value, '"\\$') . '"');
        }
        return $options;
    }
}
