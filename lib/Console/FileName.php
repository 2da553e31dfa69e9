<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** A path from the command line, in the form that PHP's file functions need. */
final class FileName
{
    private const STANDARD = ['/dev/stdin' => 0, '/dev/stdout' => 1, '/dev/stderr' => 2];

    /** Keeps a name from being taken for a URL or an option. */
    public static function local(string $path): string
    {
        return preg_match('~^(-|[a-z0-9+.-]+://|data:)~i', $path) ? "./$path" : $path;
    }

    /** The stream for /dev/stdin, /dev/fd/63 and the like: PHP cannot open a pipe by such a name. */
    public static function descriptor(string $path): ?string
    {
        $number = preg_match('~^/(?:dev|proc/self)/fd/(\d+)$~D', $path, $parts)
            ? $parts[1]
            : self::STANDARD[$path] ?? null;
        return $number === null ? null : "php://fd/$number";
    }

    public static function same(string $one, string $other): bool
    {
        $real = realpath(self::local($one));
        return $real !== false && $real === realpath(self::local($other));
    }
}
