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
     * @return list<array{callers: list<int>, count: int, bytes: int}> callers are innermost first
     */
    public static function of(array $site, array $frames): array
    {
        $paths = [];
        $rest = ['callers' => [], 'count' => $site['count'], 'bytes' => $site['bytes']];
        foreach ($site['stacks'] as $stack) {
            $paths[] = ['callers' => self::callers($stack['frames'], $frames)] + $stack;
            $rest['count'] -= $stack['count'];
            $rest['bytes'] = max(0, $rest['bytes'] - $stack['bytes']);
        }
        return $rest['count'] > 0 ? [...$paths, $rest] : $paths;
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
