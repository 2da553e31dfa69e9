<?php

declare(strict_types=1);

namespace Cowtrace\Format;

use Cowtrace\Report\SiteList;

/** Folded stacks: one line for each path, its names joined by semicolons, then its weight. */
final class Folded implements Format
{
    /** @param 'bytes'|'count'|'time' $weight time is in microseconds */
    public function __construct(private readonly string $weight, private readonly bool $derived = false)
    {
    }

    public function render(array $report): string
    {
        $weights = [];
        foreach (SiteList::counted($this->derived) as $list) {
            foreach (FlamePaths::of($report, $list) as $path) {
                $line = implode(';', str_replace(';', '\x3B', $path['names']));
                $weights[$line] = ($weights[$line] ?? 0) + ($path[$this->weight] ?? $path['seconds'] * 1e6);
            }
        }
        $weights = array_map(static fn (int|float $sum): string => number_format($sum, 0, '', ''), $weights);
        ksort($weights, SORT_STRING);
        $text = '';
        foreach (array_filter($weights) as $line => $weight) {
            $text .= "$line $weight\n";
        }
        return $text;
    }
}
