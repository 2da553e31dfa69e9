<?php

declare(strict_types=1);

namespace Cowtrace\Page;

use Cowtrace\Report\Paths;
use Cowtrace\Report\SiteList;
use Cowtrace\Report\Stacks;

/**
 * The report's sites and derived sites as one list, with its orders and its flame graph.
 *
 * @phpstan-import-type Reference from Shapes
 * @phpstan-import-type Report from Shapes
 * @phpstan-import-type Site from Shapes
 * @phpstan-import-type Verdict from Shapes
 */
final class Sites
{
    /** The orders besides the verdict's own, which is by time. */
    private const SORT_KEYS = ['bytes' => 'bytes', 'count' => 'count', 'live' => 'live_bytes'];

    /** @var list<Site> in the verdict's order */
    private array $sites = [];
    /** @var array<string, array<int, int>> where each site is in that order, by the report's list and index */
    private array $ranks = [];
    /** @var array<int, int> the rows of the sites that the page lists, by rank */
    private readonly array $rows;
    /** @var array<int, string> by rank */
    private readonly array $ids;

    /**
     * @param Report $report
     * @param Verdict $verdict
     */
    public function __construct(
        private readonly array $report,
        private readonly array $verdict,
        private readonly Files $files,
        ?int $top,
        string $sort,
    ) {
        foreach ($verdict['ranking'] as $rank => ['list' => $list, 'index' => $index]) {
            $this->sites[] = ($report[$list] ?? [])[$index];
            $this->ranks[$list][$index] = $rank;
        }
        $this->rows = array_flip(array_slice($this->ranksBy($sort), 0, $top));
        $this->ids = Anchors::of($this->sites, $files, static fn (array $site): array => [
            [$site['type'], $site['kind'], $site['via'], isset($site['charged_from'])],
            $site['variable'],
        ]);
    }

    /**
     * A site that the verdict names, or null if --top has left it out.
     *
     * @param Reference $reference
     * @return ?array{id: string, site: Site}
     */
    public function find(array $reference): ?array
    {
        $rank = $this->ranks[$reference['list']][$reference['index']];
        return isset($this->rows[$rank]) ? ['id' => $this->ids[$rank], 'site' => $this->sites[$rank]] : null;
    }

    /** @return array<string, mixed> */
    public function data(Callers $callers, Terms $terms, OwnLines $ownLines): array
    {
        $listed = array_intersect_key($this->sites, $this->rows);
        $own = array_combine(array_keys($listed), $ownLines->of(array_values($listed)));
        $calls = new CallTree($this->report, 'all copies');
        $patches = new Patches($this->report);
        $rows = [];
        foreach ($this->sites as $rank => $site) {
            $paths = Stacks::of($site, $this->report['frames']);
            $name = ltrim("{$site['variable']} ") . (Terms::isOpcode($site['via']) ? '' : "{$site['via']}() ")
                . Paths::place(['file' => $this->files->path($site), 'line' => $site['line']], null);
            $calls->addLine($site, $name, $paths, $this->rows[$rank] ?? null);
            if (isset($this->rows[$rank])) {
                $rows[$this->rows[$rank]] = $this->row($rank, $terms)
                    + ['callers' => $callers->of($paths, ['seconds', 'bytes', 'count']), 'own' => $own[$rank]]
                    + array_filter(['patch' => $patches->of($site)]);
            }
        }
        ksort($rows);
        foreach (SiteList::cases() as $list) {
            $calls->addRest('[sites that found no room]', 'dropped', $list->unlisted($this->report));
        }
        $leftOut = count($this->sites) - count($rows);
        return [
            'sites' => $rows,
            'leftOut' => $leftOut > 0 ? Figure::of('count', $leftOut) : null,
            'orders' => $this->orders(),
            'calls' => $calls->table(fn (array $cost, array $all): array => [
                'time' => $this->time($cost['seconds']),
                'bytes' => Figure::of('bytes', $cost['bytes'], $all['bytes']),
                'count' => Figure::of('count', $cost['count']),
            ]),
        ];
    }

    /** @return array<string, mixed> */
    private function row(int $rank, Terms $terms): array
    {
        $site = $this->sites[$rank];
        $origin = $site['charged_from'] ?? null;
        return [
            'id' => $this->ids[$rank],
            'place' => $this->files->place($site, Files::CONTEXT),
            'origin' => $origin === null ? null : $this->files->place($origin, Files::CONTEXT),
            'type' => $site['type'],
            'variable' => $site['variable'],
            'kind' => $terms->use('kind', $site['kind']),
            'via' => $terms->use('via', $site['via']),
            'cause' => $terms->use('cause', $site['cause']),
            'advice' => $site['advice'],
            'conditions' => $site['remedy']['condition_texts'] ?? [],
            'time' => $this->time($site['estimated_seconds']),
            'bytes' => Figure::of('bytes', $site['bytes']),
            'count' => Figure::of('count', $site['count']),
            'largest' => Figure::of('bytes', $site['max_bytes']),
            'live' => Figure::of('bytes', $site['live_bytes'] ?? null, $this->report['memory']['peak_bytes'] ?? null),
            'holders' => array_map(fn (array $holder): array => [
                'name' => $holder['name'],
                'kind' => $terms->use('holder', $holder['kind']),
                'place' => $this->files->place($holder, 0),
                'earlier' => $holder['earlier'] ?? false,
            ], $site['holders']),
            'worth' => $this->verdict['ranking'][$rank]['worth'],
        ] + array_filter([
            'needed' => $site['needed'] ?? false,
            'conditional' => ($site['proved'] ?? null) === false,
            'quadratic' => $site['quadratic'],
            'repeated' => $site['repeated'] ?? false,
            'exhausted' => $site['exhausted_memory'] ?? false,
        ]);
    }

    private function time(int|float $seconds): Figure
    {
        return Figure::of('seconds', $seconds, $this->report['run']['cpu_seconds'] ?? null);
    }

    /** @return array<string, list<int>> the rows in each order */
    private function orders(): array
    {
        $orders = [];
        foreach (['time', 'bytes', 'count', ...(isset($this->report['memory']) ? ['live'] : [])] as $sort) {
            $listed = array_filter($this->ranksBy($sort), fn (int $rank): bool => isset($this->rows[$rank]));
            $orders[$sort] = array_map(fn (int $rank): int => $this->rows[$rank], array_values($listed));
        }
        return $orders;
    }

    /** @return list<int> */
    private function ranksBy(string $sort): array
    {
        $key = self::SORT_KEYS[$sort] ?? null;
        $weights = array_map(static fn (array $site): int => $key === null ? 0 : $site[$key] ?? 0, $this->sites);
        arsort($weights);
        return array_keys($weights);
    }
}
