<?php

/** Runs the work and prints how often it copied a string or added arrays. */
function showCopies(string $title, callable $work): void
{
    $report = cowtrace_measure(function () use ($work): void {
        try {
            $work();
        } catch (Error) {
            echo 'denied, ';
        }
    });
    $sites = array_filter($report['sites'], fn (array $site) => $site['kind'] !== 'engine');
    echo $title, ': ', array_sum(array_column($sites, 'count')), "\n";
}
