<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The lines that called a site's function, and the frames that their stacks point into.
 *
 * @phpstan-import-type Path from Shapes
 * @phpstan-import-type Place from Shapes
 * @phpstan-import-type Pointer from Files
 */
final class Callers
{
    /** @var array<int, Pointer> under the report's indexes */
    private array $used = [];

    /** @param list<Place> $frames */
    public function __construct(private readonly array $frames, private readonly Files $files)
    {
    }

    /**
     * One row for each calling line, the heaviest first, with the heaviest stack through it.
     *
     * @param list<Path> $paths
     * @param non-empty-list<'seconds'|'bytes'|'count'> $units the figures of a row; the first is its weight
     * @return list<array<string, mixed>>
     */
    public function of(array $paths, array $units): array
    {
        usort($paths, static fn (array $a, array $b): int => $b[$units[0]] <=> $a[$units[0]]);
        $lines = [];
        foreach ($paths as $path) {
            if ($path['callers'] !== [] || isset($path['native']) || $path['cut']) {
                $lines[$path['callers'][0] ?? 'none'][] = $path;
            }
        }
        $rows = array_map(fn (array $through): array => [
            'figures' => array_map(
                static fn (string $unit): Figure => Figure::of($unit, array_sum(array_column($through, $unit))),
                $units
            ),
            'frames' => $this->use($through[0]['callers']),
            'native' => $this->use($through[0]['native'] ?? []),
            'cut' => $through[0]['cut'],
        ], $lines);
        usort($rows, static fn (array $a, array $b): int => $b['figures'][0]->value <=> $a['figures'][0]->value);
        return $rows;
    }

    /** @return array<int, Pointer> */
    public function frames(): array
    {
        return $this->used;
    }

    /**
     * @param list<int> $stack
     * @return list<int>
     */
    private function use(array $stack): array
    {
        foreach ($stack as $depth => $index) {
            // Only the calling line itself is shown with its source.
            if ($depth === 0 || !isset($this->used[$index])) {
                $this->used[$index] = $this->files->place($this->frames[$index], $depth === 0 ? 0 : null);
            }
        }
        return $stack;
    }
}
