<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Failure;

/** A folder for PHP_INI_SCAN_DIR, whose settings hold for this build of PHP and for no other. */
final class ScanFolder
{
    /**
     * Writes the files, and returns the value for PHP_INI_SCAN_DIR.
     *
     * @param list<string> $defines as for PHP's -d
     */
    public static function fill(string $folder, array $defines): string
    {
        if (str_contains($folder, PATH_SEPARATOR)) {
            throw new Failure("cannot follow child processes, as $folder has a colon in it; change TMPDIR");
        }
        $settings = implode('', array_map(self::line(...), $defines));
        // src/api/command.c says who reads the second.
        foreach (['ini' => self::guard() . $settings, 'inc' => $settings] as $type => $text) {
            if (@file_put_contents("$folder/cowtrace-run.$type", $text) !== strlen($text)) {
                throw Failure::ofSystem("cannot write to $folder");
            }
        }
        // An empty part stands for PHP's own folder, and an empty whole for none.
        $before = getenv('PHP_INI_SCAN_DIR');
        return $before === '' ? $folder : $before . PATH_SEPARATOR . $folder;
    }

    /**
     * Another build would warn that it cannot load the extension, and php.ini has no conditions. But PHP
     * loads nothing in a [PATH] section, and opens none under a name that is a setting already. So only
     * the build that is named here changes the name of the last section to an ordinary one.
     */
    private static function guard(): string
    {
        $constants = ['PHP_VERSION', 'PHP_ZTS', 'PHP_DEBUG', 'PHP_INT_SIZE', 'PHP_EXTENSION_DIR', 'PHP_BINDIR'];
        $values = array_map(static fn (string $name): string => (string) constant($name), $constants);
        // Other characters cannot be in a setting's name.
        $values = array_filter(array_combine($constants, $values), static fn (string $value): bool
            => preg_match('~^[\w./+@-]*$~D', $value) === 1);
        return 'cowtrace_command.build.' . implode('.', $values) . " = 1\n"
            . 'cowtrace_command.build = "cowtrace_command.build."' . implode('"."', array_keys($values)) . "\n"
            . "cowtrace_command.section = PATH\n"
            . "[PATH=\${cowtrace_command.build}]\n"
            . "cowtrace_command.section = PHP\n"
            . "[\${cowtrace_command.section}]\n";
    }

    /** Quotes as -d does. */
    private static function line(string $define): string
    {
        [$name, $value] = explode('=', $define, 2) + [1 => '1'];
        return preg_match('/^([a-z0-9"\']|$)/i', $value) === 1 ? "$name=$value\n" : "$name=\"$value\"\n";
    }
}
