<?php

declare(strict_types=1);

namespace Cowtrace\Report;

/** Takes out of a report the sites that no budget counts, and their part of the totals. */
final class Excused
{
    /**
     * PHP copies a small table for each closure that captures something. No value is copied with
     * it and no code can avoid it.
     *
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    public static function withoutClosureTables(array $report): array
    {
        $tables = array_keys(array_column($report['sites'], 'cause'), 'closure-variables', true);
        return self::without($report, SiteList::Copies, $tables);
    }

    /**
     * @param array<string, mixed> $report
     * @param array<string, mixed> $accepted a report, whose sites are matched as `diff` matches them
     * @return array<string, mixed>
     */
    public static function withoutAccepted(array $report, array $accepted): array
    {
        foreach (SiteList::cases() as $list) {
            $report = self::without($report, $list, (new Comparison($accepted, $report, $list))->known());
        }
        return $report;
    }

    /**
     * @param array<string, mixed> $report
     * @param \Closure(array<string, mixed>, list<int>): bool $isExcused takes a site and the frames of one stack
     * @return array<string, mixed>
     */
    public static function withoutStacks(array $report, \Closure $isExcused): array
    {
        $emptied = [];
        foreach ($report['sites'] as $index => $site) {
            $stacks = array_filter($site['stacks'], static fn (array $stack) => $isExcused($site, $stack['frames']));
            if (count($stacks) === count($site['stacks']) && ($stacks !== [] || $isExcused($site, []))) {
                $emptied[] = $index;
            } elseif ($stacks !== []) {
                $figures = ['count' => 'count', 'bytes' => 'bytes', 'estimated_seconds' => 'seconds'];
                foreach (SiteList::Copies->totalKeys() as $figure => $total) {
                    $part = min($site[$figure], array_sum(array_column($stacks, $figures[$figure])));
                    $report['sites'][$index][$figure] -= $part;
                    $report['totals'][$total] = max(0, $report['totals'][$total] - $part);
                }
                $report['sites'][$index]['stacks'] = array_values(array_diff_key($site['stacks'], $stacks));
            }
        }
        return self::without($report, SiteList::Copies, $emptied);
    }

    /**
     * @param array<string, mixed> $report
     * @param list<int> $indexes
     * @return array<string, mixed>
     */
    private static function without(array $report, SiteList $list, array $indexes): array
    {
        if ($indexes === []) {
            return $report;
        }
        $sites = $list->in($report);
        foreach ($indexes as $index) {
            foreach ($list->totalKeys() as $figure => $total) {
                if (isset($report['totals'][$total])) {
                    $report['totals'][$total] = max(0, $report['totals'][$total] - $sites[$index][$figure]);
                }
            }
            unset($sites[$index]);
        }
        // Events point into the list.
        return array_replace($report, [$list->value => array_values($sites), 'events' => []]);
    }
}
