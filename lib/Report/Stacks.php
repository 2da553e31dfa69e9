<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** The call paths that lead to a site. */
final class Stacks
{
    /**
     * Paths whose costs add up to the site's: copies with no recorded stack get a path with no callers.
     *
     * @param array<string, mixed> $site
     * @param list<array<string, mixed>> $frames
     * @return list<array{callers: list<int>, count: int, bytes: int, seconds: float, cut: bool}>
     *     callers are innermost first
     */
    public static function of(array $site, array $frames): array
    {
        $paths = [];
        $rest = ['count' => $site['count'], 'bytes' => $site['bytes'], 'seconds' => $site['estimated_seconds']];
        foreach ($site['stacks'] as $stack) {
            // Where stacks were not timed, the site's time goes with the bytes.
            $stack['seconds'] ??= $site['estimated_seconds'] * $stack['bytes'] / max(1, $site['bytes']);
            $paths[] = ['callers' => self::callers($stack['frames'], $frames)] + $stack + ['cut' => false];
            foreach ($rest as $key => $left) {
                $rest[$key] = max(0, $left - $stack[$key]);
            }
        }
        $whole = $rest['count'] === 0 && $rest['bytes'] === 0;
        return $whole ? $paths : [...$paths, ['callers' => [], 'cut' => false] + $rest];
    }

    /**
     * The same for a line of the memory picture, whose count is of blocks.
     *
     * @param array<string, mixed> $line
     * @param list<array<string, mixed>> $frames
     * @return list<array{callers: list<int>, count: int, bytes: int, seconds: float, cut: bool}>
     */
    public static function ofLine(array $line, array $frames): array
    {
        $counted = static fn (array $row): array => ['count' => $row['blocks'], 'seconds' => 0.0] + $row;
        $stacks = array_map($counted, $line['stacks']);
        return self::of(['stacks' => $stacks, 'estimated_seconds' => 0.0] + $counted($line), $frames);
    }

    /**
     * A stack starts with any built-ins that the site called, then the site's own frame.
     *
     * @param list<int> $stack
     * @param list<array<string, mixed>> $frames
     * @return list<int>
     */
    private static function callers(array $stack, array $frames): array
    {
        foreach ($stack as $depth => $index) {
            if ($frames[$index]['file'] !== null) {
                return array_slice($stack, $depth + 1);
            }
        }
        return [];
    }
}
