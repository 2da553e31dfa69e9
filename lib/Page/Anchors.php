<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Console\Printable;
use Cowtrace\Report\Names;

/**
 * Ids for links that still work in the next report, where ranks and line numbers are different.
 *
 * An id is a label, a tilde, and five signs joined by dots. The first must be equal: the function
 * and the operation. The others choose between such rows, and the first two of them must not both
 * differ: the line's code, the variable, the path, and the order among rows that are alike in all
 * that. resolve() in lib/assets/src/route.js follows a link.
 *
 * @phpstan-import-type Place from Shapes
 */
final class Anchors
{
    /**
     * @template Row of Place
     * @param array<int, Row> $rows
     * @param callable(Row): array{list<mixed>, ?string} $describe a row's operation, and its variable
     * @return array<int, string> under the keys of the rows
     */
    public static function of(array $rows, Files $files, callable $describe): array
    {
        uasort($rows, static fn (array $a, array $b): int => $a['line'] <=> $b['line']);
        $ids = [];
        $alike = [];
        foreach ($rows as $key => $row) {
            [$operation, $variable] = $describe($row);
            $path = $files->path($row);
            $function = Names::stable($row['function'] ?? null);
            // A named function is the same in any file.
            $identity = [$function, Names::isAnonymous($function) ? basename($path) : null, $operation];
            $code = trim($files->code($row) ?? '');
            $signs = implode('.', array_map(self::sign(...), [$identity, $code, $variable, $path]));
            $alike[$signs] = ($alike[$signs] ?? -1) + 1;
            $ids[$key] = Printable::line(basename($path)) . ":{$row['line']}~$signs.$alike[$signs]";
        }
        return $ids;
    }

    private static function sign(mixed $value): string
    {
        return base_convert(hash('crc32b', serialize($value)), 16, 36);
    }
}
