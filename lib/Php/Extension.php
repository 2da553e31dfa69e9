<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** Finds the extension, and says why it is missing where something needs it. */
final class Extension
{
    /** A release older than this code has too little to be of use to it. */
    public static function isLoaded(): bool
    {
        return function_exists('cowtrace_verdict');
    }

    /** Throws a Failure that names the cause, unless the extension is loaded. */
    public static function need(): void
    {
        if (self::isLoaded()) {
            return;
        }
        $named = self::named();
        throw new Failure(match (true) {
            extension_loaded('cowtrace') => 'the cowtrace extension that PHP loads is older than this command',
            self::file() === null && $named !== '' => "COWTRACE_EXTENSION: $named is not a file",
            self::file() === null => 'found no cowtrace.so for PHP ' . PHP_VERSION
                . '; install it, run scripts/build in a checkout, or name it in COWTRACE_EXTENSION',
            Interpreter::wasRestarted() => 'PHP ' . PHP_VERSION . ' could not load ' . self::file(),
            default => 'cannot start PHP with the extension: disable_functions lists proc_open',
        });
    }

    public static function file(): ?string
    {
        $checkout = dirname(__DIR__, 2);
        $folders = ["$checkout/.build/" . PHP_VERSION . '/modules', "$checkout/modules", ini_get('extension_dir')];
        $usual = array_map(static fn (string|false $folder): string => "$folder/cowtrace.so", $folders);
        foreach (self::named() === '' ? $usual : [self::named()] as $file) {
            if (@is_file($file)) {
                return realpath($file) ?: $file;
            }
        }
        return null;
    }

    /** The file that this PHP has loaded, which its own configuration may have named. */
    public static function loadedFile(): string
    {
        self::need();
        $maps = Interpreter::loadedTheExtension() ? '' : (string) @file_get_contents('/proc/self/maps');
        return preg_match('~ (/.*/cowtrace[^/\n]*\.so)$~m', $maps, $file) ? $file[1] : self::file() ?? 'cowtrace';
    }

    private static function named(): string
    {
        return (string) getenv('COWTRACE_EXTENSION');
    }
}
