<?php

declare(strict_types=1);

/**
 * Copies a list of each size in turn, on one line, and says whether that line is called quadratic.
 *
 * @param list<int> $sizes
 */
function showGrowth(string $title, array $sizes): void
{
    $report = cowtrace_measure(function () use ($sizes): void {
        foreach ($sizes as $size) {
            $kept = $list = range(1, $size);
            $list[0] = 0;
        }
    });
    echo $title, ': ', $report['sites'][0]['quadratic'] ? 'quadratic' : 'no', "\n";
}
