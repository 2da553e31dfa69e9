<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Lines of the traced program, read from disk. */
final class Source
{
    private const MAX_FILE_BYTES = 16 * 1024 * 1024;
    private const MAX_LINE_BYTES = 300;

    /** @var array<string, list<string>> */
    private array $files = [];

    /** The line with its tabs as spaces, or null where the file or the line is not there. */
    public function line(?string $file, ?int $number): ?string
    {
        $line = $file === null ? null : ($this->files[$file] ??= self::read($file))[(int) $number - 1] ?? null;
        if ($line === null) {
            return null;
        }
        $line = rtrim(str_replace("\t", '    ', $line));
        return strlen($line) > self::MAX_LINE_BYTES ? substr($line, 0, self::MAX_LINE_BYTES) . '…' : $line;
    }

    /** @return list<string> */
    private static function read(string $file): array
    {
        if (!Paths::isLocal($file) || !@is_file($file) || filesize($file) > self::MAX_FILE_BYTES) {
            return [];
        }
        // The same three line ends that PHP's scanner counts.
        return preg_split('/\r\n|\n|\r/', rtrim((string) @file_get_contents($file)));
    }
}
