<?php

declare(strict_types=1);

namespace Cowtrace\Php;

use Cowtrace\Console\FileName;
use Cowtrace\Failure;

/** What the first word after `cowtrace run` names. */
final class Program
{
    /** As much as Linux reads of a #! line. */
    private const HEAD_BYTES = 256;

    /** @param string $path how to name it to PHP if it is a script, and otherwise to the system */
    private function __construct(public readonly string $path, public readonly ProgramKind $kind)
    {
    }

    /** A PHP script in the working directory comes before a command on the PATH. Any other file comes after. */
    public static function named(string $name): self
    {
        $local = FileName::local($name);
        if (file_exists($local) && !is_dir($local) && self::kindOf($local) === ProgramKind::Script) {
            return is_readable($local)
                ? new self($local, ProgramKind::Script)
                : throw new Failure("cannot run $name: Permission denied");
        }
        $found = str_contains($name, '/') ? null : self::onPath($name);
        if ($found !== null) {
            $kind = self::kindOf($found);
            return new self($kind === ProgramKind::Script ? $found : $name, $kind);
        }
        if (is_file($local) && is_executable($local)) {
            return new self(str_contains($local, '/') ? $local : "./$local", self::kindOf($local));
        }
        throw new Failure("cannot run $name: " . match (true) {
            is_dir($local) => 'it is a folder',
            file_exists($local) => 'Permission denied',
            default => str_contains($name, '/') || str_ends_with($name, '.php')
                ? 'no such file'
                : 'no such file or command',
        });
    }

    private static function onPath(string $name): ?string
    {
        foreach (explode(':', (string) getenv('PATH')) as $folder) {
            $file = FileName::local(($folder === '' ? '.' : $folder) . "/$name");
            if (@is_file($file) && is_executable($file)) {
                return $file;
            }
        }
        return null;
    }

    private static function kindOf(string $file): ProgramKind
    {
        if (realpath($file) === realpath(PHP_BINARY)) {
            return ProgramKind::ThisPhp;
        }
        // Reading a pipe would take its text from PHP.
        $head = is_file($file) ? (string) @file_get_contents($file, length: self::HEAD_BYTES) : '';
        $isPhp = match (true) {
            preg_match('~^#![^\n]*(\n<\?php)?~', $head, $line) === 1 => preg_match('~\bphp[^/]*$~D', $line[0]) === 1,
            str_starts_with($head, "\x7FELF") => false,
            default => !is_executable($file) || str_contains($head, '<?') || preg_match('/\.ph(p|ar)\b/', $file) === 1,
        };
        return $isPhp ? ProgramKind::Script : ProgramKind::Other;
    }
}
