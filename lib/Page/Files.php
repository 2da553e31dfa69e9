<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Report\Names;
use Cowtrace\Report\Paths;

/**
 * The files that the page names, and those of their lines that it shows. Each file is read once,
 * and each line is in the page once, however many places are near it.
 *
 * @phpstan-import-type Place from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-type Pointer array{file: int, line: ?int, function: string}
 */
final class Files
{
    /** The lines shown on each side of a place. */
    public const CONTEXT = 5;

    /** @var array<string, int> */
    private array $indexes = [];
    /** @var array<string, array<int, true>> the numbers of the lines to show, by file */
    private array $wanted = [];
    /** @var array<string, array{state: string, lines: array<int, string>}> */
    private array $sources = [];
    /** @var array<string, list<array{file: string, checksum: mixed}>> */
    private array $checksums = [];
    /** @var list<string> as of the last time that they were asked for */
    private array $shortPaths = [];
    /** @var array<string, string> as the summary has them, but in full */
    private array $paths = [];
    /** @var array<string, mixed> as much of the report as tells where its project is */
    private readonly array $project;

    /** @param Report $report */
    public function __construct(array $report)
    {
        $this->project = array_intersect_key($report, ['run' => true, 'sources' => true]);
        foreach ($report['sources'] ?? [] as $source) {
            $this->checksums[$source['file']][] = $source;
        }
    }

    /**
     * A place as the page's script knows it.
     *
     * @param Place $place
     * @param ?int $context how many lines on each side to show, or null for no source at all
     * @return Pointer
     */
    public function place(array $place, ?int $context = null): array
    {
        $file = $place['file'] ?? '';
        if ($context !== null && $this->code($place) !== null) {
            for ($offset = -$context; $offset <= $context; $offset++) {
                $this->wanted[$file][$place['line'] + $offset] = true;
            }
        }
        return [
            'file' => $this->indexes[$file] ??= count($this->indexes),
            'line' => $place['line'],
            'function' => isset($place['function']) ? Names::function($place) : '',
        ];
    }

    /**
     * The line of code at a place, unless its file has changed or gone.
     *
     * @param Place $place
     */
    public function code(array $place): ?string
    {
        $file = $place['file'] ?? '';
        if (!isset($this->sources[$file])) {
            /** @var array{state: string, lines: array<int, string>} $source */
            $source = cowtrace_source(['sources' => $this->checksums[$file] ?? []], $file, 1, PHP_INT_MAX);
            $this->sources[$file] = $source;
        }
        return $this->sources[$file]['lines'][$place['line'] ?? 0] ?? null;
    }

    /** @param Place $place */
    public function path(array $place): string
    {
        return $this->paths[$place['file'] ?? '']
            ??= cowtrace_own_code($this->project, [$place])[0]['path'] ?? '[unknown]';
    }

    /** @return list<array<string, mixed>> what the places so far point into */
    public function table(): array
    {
        return array_map(fn (string $file, string $short): array => [
            'path' => $this->path(['file' => $file, 'line' => null]),
            'short' => $short,
            'known' => $file !== '',
            'state' => str_ends_with($file, "eval()'d code") ? 'evaluated' : $this->sources[$file]['state'] ?? null,
            'lines' => array_intersect_key($this->sources[$file]['lines'] ?? [], $this->wanted[$file] ?? []),
        ], $this->names(), $this->shortPaths());
    }

    /**
     * "views/index.php:12", as the page's lists name a place.
     *
     * @param Place $place
     */
    public function label(array $place): string
    {
        $index = $this->place($place)['file'];
        return Paths::place(['file' => $this->shortPaths()[$index], 'line' => $place['line']], null);
    }

    /** @return list<string> */
    private function names(): array
    {
        return array_map(strval(...), array_keys($this->indexes));
    }

    /** @return list<string> */
    private function shortPaths(): array
    {
        if (count($this->shortPaths) !== count($this->indexes)) {
            $path = fn (string $file): string => $this->path(['file' => $file, 'line' => null]);
            $this->shortPaths = self::shorten(array_map($path, $this->names()));
        }
        return $this->shortPaths;
    }

    /**
     * Each path's last folder and name, and as many more folders as set it apart from the others.
     *
     * @param list<string> $paths
     * @return list<string>
     */
    private static function shorten(array $paths): array
    {
        $endings = array_map(static function (string $path): array {
            $parts = explode('/', $path);
            $ending = static fn (int $length): string => implode('/', array_slice($parts, -$length));
            return array_map($ending, range(min(2, count($parts)), count($parts)));
        }, $paths);
        $uses = array_count_values(array_merge(...$endings));
        $unique = static fn (string $ending): bool => $uses[$ending] === 1;
        return array_map(
            static fn (array $own, string $path): string => array_values(array_filter($own, $unique))[0] ?? $path,
            $endings,
            $paths
        );
    }
}
