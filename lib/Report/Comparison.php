<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Pairs the sites of one list in two reports, also after lines have moved or the checkout is elsewhere. */
final class Comparison
{
    /** What makes two sites the same, from the surest sign to the weakest. None has the line. */
    private const IDENTITIES = [
        ['path', 'function', 'type', 'kind', 'via', 'variable'],
        ['name', 'function', 'type', 'kind', 'via', 'variable'],
        ['scope', 'function', 'type', 'kind', 'via', 'variable'],
        ['path', 'function', 'type', 'kind', 'via'],
    ];

    /** Tells apart look-alike sites when the reports have different numbers of them. */
    private const TIE_BREAKS = [['count', 'bytes'], ['line'], []];

    /** @var list<Change> */
    private array $changes = [];
    /** @var array<int, array<string, mixed>> not paired yet, in the order of their lines */
    private array $old;
    /** @var array<int, array<string, mixed>> */
    private array $new;

    /**
     * @param array<string, mixed> $before
     * @param array<string, mixed> $after
     */
    public function __construct(
        public readonly array $before,
        public readonly array $after,
        public readonly SiteList $list = SiteList::Copies
    ) {
        $this->old = $this->candidates($before);
        $this->new = $this->candidates($after);
        foreach (self::IDENTITIES as $identity) {
            $this->pair($identity, onlyEqualGroups: true);
            foreach (self::TIE_BREAKS as $fields) {
                $this->pair([...$identity, ...$fields], onlyEqualGroups: false);
            }
        }
        foreach ($this->old as $site) {
            $this->changes[] = new Change($site, null);
        }
        foreach ($this->new as $site) {
            $this->changes[] = new Change(null, $site);
        }
        usort($this->changes, static fn (Change $a, Change $b): int => abs($b->bytes()) <=> abs($a->bytes()));
    }

    /** @return list<Change> those in one direction, the largest first */
    public function changes(Direction $direction): array
    {
        $goes = static fn (Change $change): bool => $change->direction() === $direction;
        return array_values(array_filter($this->changes, $goes));
    }

    /** @return list<int> the indexes of the later report's sites that the earlier one has too */
    public function known(): array
    {
        $pairs = array_filter($this->changes, static fn (Change $change): bool => $change->before !== null);
        return array_column(array_column($pairs, 'after'), 'index');
    }

    /** @return list<string> sentences on what, other than the code, differs between the runs */
    public function caveats(): array
    {
        $caveats = [];
        $ofRun = count($this->after['processes'] ?? []) === $this->after['run']['requests'];
        $parts = $ofRun ? 'processes' : 'requests';
        $facts = static fn (array $report): array => [
            'PHP version' => $report['php'],
            'mode' => $report['run']['mode'],
            'source of array copies' => $report['coverage']['arrays'],
            'use of opcache' => $report['run']['opcache'] ? 'on' : 'off',
            "number of $parts" => (string) $report['run']['requests'],
        ];
        foreach (array_diff_assoc($facts($this->after), $facts($this->before)) as $fact => $now) {
            $caveats[] = "The $fact differs between the runs: {$facts($this->before)[$fact]}, then $now.";
        }
        foreach (['earlier' => $this->before, 'later' => $this->after] as $which => $report) {
            if (Verdict::endedEarly(Verdict::of($report)['verdict'] ?? [])) {
                $caveats[] = "The $which run ended early, so its figures cover only a part.";
            }
        }
        return $caveats;
    }

    /**
     * @param array<string, mixed> $report
     * @return list<array<string, mixed>>
     */
    private function candidates(array $report): array
    {
        $sites = [];
        $script = basename($report['run']['script'] ?? '');
        foreach ($this->list->in($report) as $index => $site) {
            $site['function'] = Names::stable($site['function']);
            $path = Paths::stable($site['file'], $report['run']['root']);
            $name = basename($path);
            // A named function is the same in any file, and the traced script is the same under any name.
            $scope = Names::isAnonymous($site['function']) && $name !== $script ? $path : '';
            $sites[] = ['index' => $index, 'path' => $path, 'name' => $name, 'scope' => $scope] + $site;
        }
        usort($sites, static fn (array $a, array $b): int => [$a['path'], $a['line']] <=> [$b['path'], $b['line']]);
        return $sites;
    }

    /** @param list<string> $fields */
    private function pair(array $fields, bool $onlyEqualGroups): void
    {
        $oldGroups = self::group($this->old, $fields);
        foreach (array_intersect_key(self::group($this->new, $fields), $oldGroups) as $key => $newGroup) {
            $oldGroup = $oldGroups[$key];
            if ($onlyEqualGroups && count($oldGroup) !== count($newGroup)) {
                continue;
            }
            foreach (array_intersect_key($newGroup, $oldGroup) as $position => $new) {
                $old = $oldGroup[$position];
                $this->changes[] = new Change($this->old[$old], $this->new[$new]);
                unset($this->old[$old], $this->new[$new]);
            }
        }
    }

    /**
     * @param array<int, array<string, mixed>> $sites
     * @param list<string> $fields
     * @return array<string, list<int>>
     */
    private static function group(array $sites, array $fields): array
    {
        $groups = [];
        foreach ($sites as $index => $site) {
            $groups[Key::of($site, $fields)][] = $index;
        }
        return $groups;
    }
}
