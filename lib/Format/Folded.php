<?php

declare(strict_types=1);

namespace Cowtrace\Format;

/** Folded stacks: one line for each path, its names joined by semicolons, then its weight. */
final class Folded implements Format
{
    /** @param 'bytes'|'count' $weight */
    public function __construct(private readonly string $weight)
    {
    }

    public function render(array $report): string
    {
        $weights = [];
        foreach (FlamePaths::of($report) as $path) {
            $line = implode(';', str_replace(';', '\x3B', $path['names']));
            $weights[$line] = ($weights[$line] ?? 0) + $path[$this->weight];
        }
        ksort($weights, SORT_STRING);
        $text = '';
        foreach (array_filter($weights) as $line => $weight) {
            $text .= "$line $weight\n";
        }
        return $text;
    }
}
