<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** One list of sites from many reports, added up. */
final class SiteTable implements \Countable
{
    /** Past this many distinct stacks, further ones are dropped and counted. Their sites' totals stay true. */
    public const MAX_STACKS = 200_000;

    private const MAX_HOLDERS = 16;
    private const HOLDER_IDENTITY = ['kind', 'file', 'line', 'function'];

    /** @var array<string, array<string, mixed>> without their stacks */
    private array $sites = [];
    /** @var array<string, array{bool, int}> for each site, the weight of the part whose diagnosis it shows */
    private array $mainPart = [];
    /** @var array<string, array<string, array{count: int, bytes: int}>> by site, then by path of frames */
    private array $stacks = [];
    /** @var ?array<string, int> by site, in the report whose peak counts; null if there is none */
    private ?array $liveBytes = null;
    private int $stackCount = 0;
    private int $droppedStacks = 0;
    /** @var array{count: int, bytes: int} */
    private array $folded = ['count' => 0, 'bytes' => 0];

    /**
     * @param iterable<array<string, mixed>> $sites
     * @param list<int> $numbers of the frames that their stacks point to, in a FrameTable
     * @param bool $atPeak whether their `live_bytes` replace those so far: bytes of different peaks do not add up
     */
    public function add(iterable $sites, array $numbers, bool $atPeak): void
    {
        $this->liveBytes = $atPeak ? [] : $this->liveBytes;
        foreach ($sites as $site) {
            // What was moved to a line stays apart from the line's own, and so does what needs no change.
            $moved = isset($site['charged_from']) ? ($site['needed'] ?? false ? 'needed' : 'moved') : '';
            $key = Key::of($site, ['file', 'line', 'type', 'kind', 'via']) . $moved;
            foreach ($site['stacks'] as $stack) {
                $this->addStack($key, FrameTable::renumber($stack, $numbers));
            }
            $site['stacks'] = [];
            if ($atPeak) {
                $this->liveBytes[$key] = ($this->liveBytes[$key] ?? 0) + ($site['live_bytes'] ?? 0);
            }
            $weight = [$site['repeated'] ?? false, $site['bytes']];
            $isMain = $weight > ($this->mainPart[$key] ?? []);
            if ($isMain) {
                $this->mainPart[$key] = $weight;
            }
            $this->sites[$key] = match (true) {
                !isset($this->sites[$key]) => $site,
                $isMain => self::join($site, $this->sites[$key]),
                default => self::join($this->sites[$key], $site),
            };
        }
    }

    public function count(): int
    {
        return count($this->sites);
    }

    /** Folds all but the largest sites into one sum. One that exhausted the memory is never small. */
    public function keep(int $most): void
    {
        $size = static fn (array $site): int => $site['exhausted_memory'] ?? false ? PHP_INT_MAX : $site['bytes'];
        $sizes = array_map($size, $this->sites);
        arsort($sizes);
        foreach (array_keys(array_slice($sizes, $most)) as $key) {
            $this->folded = Sum::of($this->folded, $this->sites[$key], ['count', 'bytes']);
            $this->stackCount -= count($this->stacks[$key] ?? []);
            unset($this->sites[$key], $this->mainPart[$key], $this->stacks[$key]);
        }
    }

    /** Drops the smaller half of each site's stacks, and returns how many those were. */
    public function halveStacks(): int
    {
        $before = $this->stackCount;
        foreach ($this->stacks as $key => $stacks) {
            uasort($stacks, self::byBytes(...));
            $dropped = array_splice($stacks, intdiv(count($stacks) + 1, 2));
            $this->droppedStacks += array_sum(array_column($dropped, 'count'));
            $this->stackCount -= count($dropped);
            $this->stacks[$key] = $stacks;
        }
        return $before - $this->stackCount;
    }

    /** @return list<array<string, mixed>> most bytes first */
    public function rows(): array
    {
        $sites = [];
        foreach ($this->sites as $key => $site) {
            foreach ($this->stacks[$key] ?? [] as $path => $cost) {
                $site['stacks'][] = json_decode($path, true) + $cost;
            }
            usort($site['stacks'], self::byBytes(...));
            if ($this->liveBytes !== null) {
                $site['live_bytes'] = $this->liveBytes[$key] ?? 0;
            }
            $sites[] = $site;
        }
        usort($sites, static fn (array $a, array $b): int => self::byBytes($a, $b)
            ?: [$a['file'], $a['line'], $a['via']] <=> [$b['file'], $b['line'], $b['via']]);
        return $sites;
    }

    /** The copies whose stacks were dropped. */
    public function droppedStacks(): int
    {
        return $this->droppedStacks;
    }

    /** @return array{count: int, bytes: int} */
    public function folded(): array
    {
        return $this->folded;
    }

    /**
     * @param array{bytes: int} $a
     * @param array{bytes: int} $b
     */
    private static function byBytes(array $a, array $b): int
    {
        return $b['bytes'] <=> $a['bytes'];
    }

    /** @param array<string, mixed> $stack */
    private function addStack(string $site, array $stack): void
    {
        $path = json_encode(
            array_intersect_key($stack, ['frames' => 0, 'native' => 0]) + (empty($stack['cut']) ? [] : ['cut' => true])
        );
        if (isset($this->stacks[$site][$path])) {
            $this->stacks[$site][$path] = Sum::of($this->stacks[$site][$path], $stack, ['count', 'bytes', 'seconds']);
        } elseif ($this->stackCount < self::MAX_STACKS) {
            $this->stackCount++;
            $this->stacks[$site][$path] = array_intersect_key($stack, ['count' => 0, 'bytes' => 0, 'seconds' => 0]);
        } else {
            $this->droppedStacks += $stack['count'];
        }
    }

    /**
     * The cause and remedy stay those of $main. Holders seen only in $other are marked as earlier.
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
        $site = Remedies::join($site, $other);
        // A report of an early release has only the words.
        $typed = isset($main['holders'][0]['parts'], $other['holders'][0]['parts']);
        $identify = static fn (array $holder): string
            => Key::of($holder, self::HOLDER_IDENTITY) . json_encode($holder[$typed ? 'parts' : 'name'] ?? null);
        $known = array_map($identify, $main['holders']);
        foreach ($other['holders'] as $holder) {
            if (count($site['holders']) < self::MAX_HOLDERS && !in_array($identify($holder), $known, true)) {
                $site['holders'][] = array_replace($holder, ['earlier' => true]);
            }
        }
        return $site;
    }
}
