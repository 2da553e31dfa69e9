<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Sites of many reports, added up, with one table of frames for their stacks. */
final class SiteTable
{
    /** Past this many distinct stacks, further ones are dropped and counted. Their sites' totals stay true. */
    public const MAX_STACKS = 200_000;

    private const MAX_HOLDERS = 16;
    private const HOLDER_IDENTITY = ['kind', 'name', 'file', 'line', 'function'];

    /** @var array<string, array<string, mixed>> without their stacks */
    private array $sites = [];
    /** @var array<string, int> for each site, the bytes of the part whose diagnosis it shows */
    private array $largestPart = [];
    /** @var array<string, array<string, array{count: int, bytes: int}>> by site, then by path of frames */
    private array $stacks = [];
    /** @var list<array<string, mixed>> */
    private array $frames = [];
    /** @var array<string, int> */
    private array $frameIndexes = [];
    private int $stackCount = 0;
    private int $droppedStacks = 0;

    /**
     * @param iterable<array<string, mixed>> $sites
     * @param list<array<string, mixed>> $frames the table that their stacks point into
     */
    public function add(iterable $sites, array $frames): void
    {
        $indexes = array_map($this->frameIndex(...), $frames);
        foreach ($sites as $site) {
            $key = Key::of($site, ['file', 'line', 'type', 'kind', 'via']);
            foreach ($site['stacks'] as $stack) {
                $this->addStack($key, $stack, $indexes);
            }
            $site['stacks'] = [];
            $largest = $site['bytes'] > ($this->largestPart[$key] ?? -1);
            if ($largest) {
                $this->largestPart[$key] = $site['bytes'];
            }
            $this->sites[$key] = match (true) {
                !isset($this->sites[$key]) => $site,
                $largest => self::join($site, $this->sites[$key]),
                default => self::join($this->sites[$key], $site),
            };
        }
    }

    /** @return array{sites: list<array<string, mixed>>, frames: list<array<string, mixed>>} */
    public function tables(): array
    {
        $sites = [];
        foreach ($this->sites as $key => $site) {
            foreach ($this->stacks[$key] ?? [] as $path => $cost) {
                $site['stacks'][] = json_decode($path, true) + $cost;
            }
            usort($site['stacks'], static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']);
            $sites[] = $site;
        }
        usort($sites, static fn (array $a, array $b): int => $b['bytes'] <=> $a['bytes']
            ?: [$a['file'], $a['line'], $a['via']] <=> [$b['file'], $b['line'], $b['via']]);
        return ['sites' => $sites, 'frames' => $this->frames];
    }

    public function droppedStacks(): int
    {
        return $this->droppedStacks;
    }

    /** @param array<string, mixed> $frame */
    private function frameIndex(array $frame): int
    {
        $key = Key::of($frame, ['function', 'file', 'line']);
        return $this->frameIndexes[$key] ??= array_push($this->frames, $frame) - 1;
    }

    /**
     * @param array<string, mixed> $stack
     * @param list<int> $indexes
     */
    private function addStack(string $site, array $stack, array $indexes): void
    {
        $lists = [];
        foreach (isset($stack['native']) ? ['frames', 'native'] : ['frames'] as $list) {
            $lists[$list] = array_map(static fn (int $index): int => $indexes[$index], $stack[$list]);
        }
        $path = json_encode($lists);
        if (isset($this->stacks[$site][$path])) {
            $this->stacks[$site][$path] = Sum::of($this->stacks[$site][$path], $stack, ['count', 'bytes']);
        } elseif ($this->stackCount < self::MAX_STACKS) {
            $this->stackCount++;
            $this->stacks[$site][$path] = ['count' => $stack['count'], 'bytes' => $stack['bytes']];
        } else {
            $this->droppedStacks += $stack['count'];
        }
    }

    /**
     * The cause and advice stay those of $main. Holders seen only in $other are marked as earlier.
     *
     * @param array<string, mixed> $main
     * @param array<string, mixed> $other
     * @return array<string, mixed>
     */
    private static function join(array $main, array $other): array
    {
        $site = Sum::of($main, $other, ['count', 'bytes', 'estimated_seconds']);
        foreach (['max_bytes', 'max_elements'] as $key) {
            $site[$key] = max($main[$key], $other[$key]);
        }
        foreach (['quadratic', 'exhausted_memory'] as $key) {
            $site[$key] = ($main[$key] ?? false) || ($other[$key] ?? false);
        }
        $identify = static fn (array $holder): string => Key::of($holder, self::HOLDER_IDENTITY);
        $known = array_map($identify, $main['holders']);
        foreach ($other['holders'] as $holder) {
            if (count($site['holders']) < self::MAX_HOLDERS && !in_array($identify($holder), $known, true)) {
                $site['holders'][] = array_replace($holder, ['earlier' => true]);
            }
        }
        return $site;
    }
}
