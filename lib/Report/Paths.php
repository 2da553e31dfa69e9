<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\Printable;

/** The paths in a report. */
final class Paths
{
    private const PHAR = 'phar://';
    private const REPLACEMENT = "\u{FFFD}";

    /** The path below $root, or the whole path where it lies elsewhere. */
    public static function relative(?string $file, ?string $root): string
    {
        $prefix = rtrim($root ?? '', '/') . '/';
        return $prefix !== '/' && str_starts_with($file ?? '', $prefix)
            ? substr($file, strlen($prefix))
            : $file ?? '[unknown]';
    }

    /**
     * "src/Index.php:41", for a site, a frame or a holder.
     *
     * @param array{file: ?string, line: ?int} $place
     */
    public static function place(array $place, ?string $root): string
    {
        return self::relative($place['file'], $root) . ($place['line'] === null ? '' : ":{$place['line']}");
    }

    /** A relative path that stays the same when a phar moves with its project, or a call of eval() to another line. */
    public static function stable(?string $file, ?string $root): string
    {
        $moving = ['~^' . self::PHAR . '~', "/\(\d+\)(?= : eval\(\)'d code)/"];
        return self::relative($file === null ? null : preg_replace($moving, '', $file), $root);
    }

    /**
     * The place in a real file that stands for this one: the call for code that eval() made, and the
     * archive, with no line, for code in a phar. Null for code that is in no file.
     *
     * @param array{file: ?string, line: ?int} $place
     * @return ?array{file: string, line: ?int}
     */
    public static function physical(array $place): ?array
    {
        ['file' => $file, 'line' => $line] = $place;
        while (preg_match("/^(.*)\((\d+)\) : eval\(\)'d code$/sD", $file ?? '', $call)) {
            [$file, $line] = [$call[1], (int) $call[2]];
        }
        if (str_starts_with($file ?? '', self::PHAR . '/')) {
            // An archive can have any name. If it is no longer there, only a usual name tells where its path ends.
            $archive = substr($file, strlen(self::PHAR));
            while (!str_ends_with($archive, '.phar') && !@is_file($archive) && $archive !== '/') {
                $archive = dirname($archive);
            }
            return $archive === '/' ? null : ['file' => $archive, 'line' => null];
        }
        return str_starts_with($file ?? '', '/') ? ['file' => $file, 'line' => $line] : null;
    }

    /** Whether PHP can open the path without going to the network. */
    private static function isLocal(string $file): bool
    {
        return (str_starts_with($file, '/') || str_starts_with($file, self::PHAR . '/')) && !str_contains($file, "\0");
    }

    public static function commonFolder(?string $a, ?string $b): ?string
    {
        if ($a === $b || (string) $a === '' || (string) $b === '') {
            return $a ?: $b;
        }
        while (!str_starts_with("$b/", "$a/") && $a !== dirname($a)) {
            $a = dirname($a);
        }
        return $a;
    }

    /**
     * The report as if its project had been in $folder.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function moveProject(array $report, string $folder): array
    {
        $pattern = '~^(' . self::PHAR . ')?' . preg_quote(rtrim($report['run']['root'] ?? '', '/'), '~') . '(?=/|$)~D';
        return self::rewrite($report, static fn (string $path): string => preg_replace_callback(
            $pattern,
            static fn (array $match): string => ($match[1] ?? '') . $folder,
            $path
        ));
    }

    /**
     * JSON holds U+FFFD where a path had bytes that are not UTF-8. This puts the bytes back
     * wherever just one file on disk fits, so that its source can be shown.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function restoreBytes(array $report): array
    {
        return self::rewrite($report, static function (string $path): string {
            if (!str_contains($path, self::REPLACEMENT) || !self::isLocal($path)) {
                return $path;
            }
            $pattern = '/(' . self::REPLACEMENT . ')+/';
            $fitting = array_filter(
                glob(preg_replace($pattern, '*', addcslashes($path, '\\*?['))) ?: [],
                static fn (string $found): bool => Printable::utf8($found) !== $found
            );
            return count($fitting) === 1 ? reset($fitting) : $path;
        });
    }

    /**
     * @param array<string, mixed> $report
     * @param callable(string): string $change
     * @return array<string, mixed>
     */
    private static function rewrite(array $report, callable $change): array
    {
        $changed = [];
        $walk = static function (array $rows) use (&$walk, &$changed, $change): array {
            foreach ($rows as $key => $value) {
                if (is_string($value) && in_array($key, ['file', 'root', 'script'], true)) {
                    $rows[$key] = $changed[$value] ??= $change($value);
                } elseif (is_array($value) && $key !== 'stacks' && $key !== 'events') {
                    $rows[$key] = $walk($value);
                }
            }
            return $rows;
        };
        return $walk($report);
    }
}
