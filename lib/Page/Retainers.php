<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The boxes of the treemap: the report's retainers under one root, beside the garbage and what the
 * walk could not explain.
 *
 * @phpstan-import-type Heap from Shapes
 * @phpstan-import-type Place from Shapes
 * @phpstan-import-type Retainer from Shapes
 */
final class Retainers
{
    private const ROOT = 0;

    /** @var list<array<string, mixed>> */
    private array $boxes = [];
    /** @var list<?int> */
    private array $parents = [];
    /** @var list<string> */
    private array $keys = [];
    /** @var array<string, int> how many boxes there are with each identity */
    private array $alike = [];
    private readonly ?int $garbage;

    /**
     * @param Heap $heap
     * @param callable(Place): ?int $lineAt the row of the heap's `lines` at a place
     */
    public function __construct(private readonly array $heap, Terms $terms, callable $lineAt)
    {
        $this->add(null, 'all memory', $heap['pictured_bytes'] ?? 0, 'data');
        foreach ($heap['retainers'] as $retainer) {
            $parent = $retainer['parent'] === null ? self::ROOT : $retainer['parent'] + 1;
            $tone = in_array($retainer['kind'], ['code', 'engine', 'unknown'], true) ? 'php' : 'data';
            $this->add($parent, $retainer['name'], $retainer['bytes'], $tone, [
                'kind' => $terms->use('holder', $retainer['kind']),
                'function' => $retainer['function'] ?? null,
                'class' => $retainer['class'] ?? null,
                'shared' => $retainer['shared'] ?? false,
                'count' => $retainer['count'] > 0 ? Figure::of('count', $retainer['count']) : null,
                'line' => isset($retainer['made_at']) ? $lineAt($retainer['made_at']) : null,
            ], self::identity($retainer));
        }
        $garbage = $heap['garbage_bytes'] ?? 0;
        $this->garbage = $garbage > 0 ? $this->add(self::ROOT, 'garbage', $garbage, 'garbage') : null;
        $unexplained = ($heap['pictured_bytes'] ?? 0) - ($heap['explained_bytes'] ?? PHP_INT_MAX);
        if ($unexplained > 0) {
            $this->add(self::ROOT, 'unexplained', $unexplained, 'unexplained');
        }
    }

    /**
     * What is the same for a retainer in the next report.
     *
     * @param ?Retainer $retainer
     */
    public static function identity(?array $retainer): ?string
    {
        return isset($retainer['parts'])
            ? serialize([$retainer['role'] ?? null, $retainer['parts']])
            : $retainer['name'] ?? null;
    }

    /** The box on which a finding is marked. */
    public function boxOf(int $finding): int
    {
        ['retainer' => $retainer, 'kind' => $kind] = $this->heap['findings'][$finding];
        return $retainer === null ? ($kind === 'garbage' ? $this->garbage : null) ?? self::ROOT : $retainer + 1;
    }

    /** @return list<array<string, mixed>> each box with its own findings, and the saving in and below it */
    public function table(): array
    {
        $findings = $savings = [];
        foreach ($this->heap['findings'] as $index => $finding) {
            $findings[$this->boxOf($index)][] = $index;
            // A saving with no box of its own would hatch them all.
            $saves = $finding['kind'] !== 'leak' && $this->boxOf($index) !== self::ROOT;
            for ($box = $this->boxOf($index); $saves && $box !== null; $box = $this->parents[$box]) {
                $savings[$box] = ($savings[$box] ?? 0) + $finding['bytes'];
            }
        }
        return array_map(static fn (array $box, int $index): array => $box + [
            'findings' => $findings[$index] ?? [],
            'saving' => Figure::of('bytes', $savings[$index] ?? null),
        ], $this->boxes, array_keys($this->boxes));
    }

    /** @param array<string, mixed> $facts */
    private function add(
        ?int $parent,
        string $name,
        int $bytes,
        string $tone,
        array $facts = [],
        ?string $path = null
    ): int {
        $this->parents[] = $parent;
        $identity = serialize([
            $this->keys[$parent ?? 0] ?? '', $path ?? $name,
            $facts['kind'] ?? null, $facts['function'] ?? null, $facts['class'] ?? null,
        ]);
        $this->alike[$identity] = ($this->alike[$identity] ?? 0) + 1;
        $this->keys[] = $key = hash('xxh64', $identity . $this->alike[$identity]);
        $figure = Figure::of('bytes', $bytes, $this->heap['pictured_bytes'] ?? null);
        $box = ['parent' => $parent, 'key' => $key, 'name' => $name, 'bytes' => $figure, 'tone' => $tone];
        return array_push($this->boxes, $box + $facts) - 1;
    }
}
