<?php

declare(strict_types=1);

namespace Cowtrace\Php;

/** Command lines that start this same PHP again, with the extension loaded exactly once. */
final class Interpreter
{
    /** Marks a restarted command, and keeps the mode that its user had set. The restart's own options follow it. */
    private const RESTARTED = 'cowtrace_command.mode';
    /** Marks that it was the restart that loaded the extension. */
    private const LOADED = 'cowtrace_command.loaded';
    /** The settings, and the extensions that may not be built in, that a bare restart keeps. */
    private const KEPT = [
        'extension_dir', 'sys_temp_dir', 'open_basedir', 'disable_functions', 'cowtrace.stack_depth',
    ];
    private const NEEDED = ['pcntl', 'zlib', 'bz2', 'phar'];

    public static function wasRestarted(): bool
    {
        return get_cfg_var(self::RESTARTED) !== false;
    }

    /** Whether the extension is there by the command's restart, not by the user's configuration. */
    public static function loadedTheExtension(): bool
    {
        return get_cfg_var(self::LOADED) !== false;
    }

    /** cowtrace.mode as the user's php.ini and options have it. */
    public static function configuredMode(): string
    {
        $mode = get_cfg_var(self::wasRestarted() ? self::RESTARTED : 'cowtrace.mode');
        return is_string($mode) ? $mode : '';
    }

    /**
     * For the command itself, with nothing hooked.
     *
     * @param bool $bare whether it can do without the user's extensions, which take most of PHP's start-up
     * @return non-empty-list<string>
     */
    public static function restarted(bool $bare): array
    {
        $loads = !extension_loaded('cowtrace');
        $command = self::configured(
            [self::RESTARTED => self::configuredMode(), 'cowtrace.mode' => 'off', 'display_errors' => 'stderr']
            + ($loads ? [self::LOADED => '1'] : [])
        );
        return $bare && $loads && self::ownOptions() === [] ? [...$command, ...self::bareOptions()] : $command;
    }

    /** @return list<string> options that leave out php.ini, but for what the command itself uses of it */
    private static function bareOptions(): array
    {
        $kept = array_filter(array_map(get_cfg_var(...), array_combine(self::KEPT, self::KEPT)), is_string(...));
        $options = ['-n', ...self::define($kept)];
        foreach (self::NEEDED as $name) {
            if (extension_loaded($name) && @is_file(ini_get('extension_dir') . "/$name.so")) {
                array_push($options, '-d', "extension=$name");
            }
        }
        return $options;
    }

    /**
     * With the user's configuration: php.ini and, on Linux, the command's -n, -c and -d options.
     *
     * @param array<string, string> $settings
     * @return non-empty-list<string>
     */
    public static function configured(array $settings): array
    {
        $loads = self::loadedTheExtension() || !extension_loaded('cowtrace');
        $extension = $loads ? ['extension' => (string) Extension::file()] : [];
        return [PHP_BINARY, ...self::ownOptions(), ...self::define($settings + $extension)];
    }

    /** @return list<string> what the user put between "php" and the command's own file */
    private static function ownOptions(): array
    {
        $words = explode("\0", (string) @file_get_contents('/proc/self/cmdline'));
        $end = (int) array_search($_SERVER['argv'][0], $words, true);
        $restart = array_key_first(preg_grep('/^' . self::RESTARTED . '=/', $words));
        return array_values(array_diff(array_slice($words, 1, max(0, ($restart ? $restart - 1 : $end) - 1)), ['-f']));
    }

    /**
     * @param array<string, string> $settings
     * @return list<string>
     */
    public static function define(array $settings): array
    {
        $options = [];
        foreach ($settings as $name => $value) {
            array_push($options, '-d', self::setting($name, $value));
        }
        return $options;
    }

    /** For -d or php.ini. */
    public static function setting(string $name, string $value): string
    {
        return $name . '="' . addcslashes($value, '"\\$') . '"';
    }
}
