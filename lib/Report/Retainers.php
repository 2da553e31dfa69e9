<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Compares who keeps the memory in two pictures of the heap. */
final class Retainers
{
    /**
     * The retainers that grew by at least $least bytes, as a tree: each is followed by those below it,
     * the greatest growth first. `before` is its row in the earlier picture, or null.
     *
     * @param list<array<string, mixed>> $before
     * @param list<array<string, mixed>> $after
     * @return list<array<string, mixed>> retainers of $after, with `growth`, `before` and `depth`
     */
    public static function grown(array $before, array $after, int $least): array
    {
        // A report from before retainers had parts can be compared only by their words.
        $keys = [...isset($before[0]['parts'], $after[0]['parts']) ? ['role', 'parts'] : ['name'], 'function', 'kind'];
        $earlier = [];
        $smallest = PHP_INT_MAX;
        // For each retainer, what it had in the earlier picture; for the top, what that did not name.
        $room = [-1 => 0];
        foreach ($before as $retainer) {
            $earlier[Key::of($retainer, $keys)][] = $retainer;
            if ($retainer['kind'] === 'unknown' && $retainer['parent'] === null) {
                $room[-1] = $retainer['bytes'];
            } else {
                $smallest = min($smallest, $retainer['bytes']);
            }
        }
        $children = [];
        // For each retainer, the nearest at or above it that grew: a parent may lose what its child gains.
        $listed = [-1 => -1];
        foreach ($after as $index => $retainer) {
            $path = Key::of($retainer, $keys);
            $old = isset($earlier[$path]) ? array_shift($earlier[$path]) : null;
            $growth = $retainer['bytes'] - ($old['bytes'] ?? 0);
            // A picture leaves out small paths, so one that it lacks may have been there all the same.
            $room[$index] = $old['bytes'] ?? 0;
            $grew = $growth - ($old === null ? min($smallest, $room[$retainer['parent'] ?? -1]) : 0) >= $least;
            $above = $listed[$retainer['parent'] ?? -1];
            $listed[$index] = $grew ? $index : $above;
            if ($grew) {
                $children[$above][$index] = ['growth' => $growth, 'before' => $old] + $retainer;
            }
        }
        return iterator_to_array(self::below(-1, 0, $children), false);
    }

    /**
     * @param array<int, array<int, array<string, mixed>>> $children
     * @return \Generator<array<string, mixed>>
     */
    private static function below(int $parent, int $depth, array $children): \Generator
    {
        $siblings = $children[$parent] ?? [];
        uasort($siblings, static fn (array $a, array $b): int => $b['growth'] <=> $a['growth']);
        foreach ($siblings as $index => $retainer) {
            yield ['depth' => $depth] + $retainer;
            yield from self::below($index, $depth + 1, $children);
        }
    }
}
