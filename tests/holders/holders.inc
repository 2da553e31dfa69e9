<?php

declare(strict_types=1);

/**
 * Calls $work and prints who else held the value at its largest site. The counts must add up to the
 * refcount that the engine had.
 */
function showHolders(callable $work): void
{
    $report = cowtrace_measure($work);
    $holders = array_filter($report['sites'][0]['holders'], fn (array $holder): bool => !$holder['earlier']);
    foreach ($holders as $holder) {
        echo $holder['kind'], ': ', $holder['name'];
        echo $holder['count'] > 1 ? ", {$holder['count']} times" : '';
        echo $holder['function'] ? ", in {$holder['function']}" : '', "\n";
    }
    $events = array_filter($report['events'], fn (array $event): bool => $event['site'] === 0);
    $others = end($events)['refcount'] - 1;
    if ($others > 0 && $others !== array_sum(array_column($holders, 'count'))) {
        echo "but the refcount says that there are $others\n";
    }
}

/** @return list<int> */
function rows(): array
{
    return range(1, 1000);
}

/** Gives the value a holder that no scan can see: PHP's list of tick functions, which never run. */
function hide(mixed $value): void
{
    register_tick_function('is_array', $value);
}
