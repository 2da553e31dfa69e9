<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Report\Names;

/**
 * The boxes of a flame graph: functions from the outermost in, then the line that paid.
 *
 * @phpstan-import-type Frame from Shapes
 * @phpstan-import-type Path from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-type Cost array{seconds: int|float, bytes: int|float, count: int|float}
 */
final class CallTree
{
    /** @var list<array{?int, int, string, ?int}> parent, name, kind and target */
    private array $boxes = [];
    /** @var array<int, Cost> */
    private array $costs = [];
    /** @var array<string, int> */
    private array $indexes = [];
    /** @var array<string, int> */
    private array $names = [];
    /** @var array<int, string> */
    private array $frameNames = [];

    /** @param Report $report */
    public function __construct(private readonly array $report, private readonly string $title)
    {
        $this->charge(null, $title, 'root', ['seconds' => 0, 'bytes' => 0, 'count' => 0]);
    }

    /**
     * @param Frame $place
     * @param list<Path> $paths
     * @param ?int $target the row of the page's list that the line's box opens; null if it is not listed
     */
    public function addLine(array $place, string $name, array $paths, ?int $target): void
    {
        $root = $this->report['run']['root'];
        $function = Names::frame($place, $root);
        foreach ($paths as $path) {
            $box = $this->charge(null, $this->title, 'root', $path);
            if ($path['cut']) {
                $box = $this->charge($box, '[callers cut at stack_depth]', 'cut', $path);
            } elseif (!isset($path['frames'])) {
                $box = $this->charge($box, '[no stack]', 'stackless', $path);
            }
            foreach (array_reverse($path['callers']) as $frame) {
                $caller = $this->frameNames[$frame] ??= Names::frame($this->report['frames'][$frame], $root);
                $box = $this->charge($box, $caller, 'call', $path);
            }
            $box = $this->charge($box, $function, 'call', $path);
            $this->charge($box, $name, $target === null ? 'unlisted' : 'line', $path, $target);
        }
    }

    /**
     * What belongs to the total, but to no line, if there is any.
     *
     * @param 'dropped'|'untracked' $kind
     * @param Cost $cost
     */
    public function addRest(string $name, string $kind, array $cost): void
    {
        if ($cost['bytes'] > 0) {
            $this->charge($this->charge(null, $this->title, 'root', $cost), $name, $kind, $cost);
        }
    }

    /**
     * For unpack() in lib/assets/src/flame.jsx. A chain of calls has one cost, which is written once.
     * The key of a function's box depends only on the names above it, so a zoom holds in another report.
     *
     * @param callable(Cost, Cost): array<string, Figure> $figures for a box's cost, given the whole tree's
     * @return array<string, mixed>
     */
    public function table(callable $figures): array
    {
        $names = array_map(strval(...), array_keys($this->names));
        $rows = $costs = $known = $keys = [];
        foreach ($this->boxes as $index => [$parent, $name, $kind, $target]) {
            $cost = $this->costs[$index];
            $position = $known[serialize($cost)] ??= array_push($costs, $figures($cost, $this->costs[0])) - 1;
            $keys[] = hash('xxh64', ($keys[$parent ?? 0] ?? '') . "$target $names[$name]");
            $rows[] = [$parent, $keys[$index], $name, $position, $kind, $target];
        }
        return ['names' => $names, 'costs' => $costs, 'rows' => $rows];
    }

    /** @param Cost $cost */
    private function charge(?int $parent, string $name, string $kind, array $cost, ?int $target = null): int
    {
        $named = $this->names[$name] ??= count($this->names);
        $box = $this->indexes["$parent $named $target"]
            ??= array_push($this->boxes, [$parent, $named, $kind, $target]) - 1;
        foreach (['seconds', 'bytes', 'count'] as $unit) {
            $this->costs[$box][$unit] = ($this->costs[$box][$unit] ?? 0) + $cost[$unit];
        }
        return $box;
    }
}
