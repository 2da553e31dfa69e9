<?php

declare(strict_types=1);

require __DIR__ . '/rewrites.inc';

/**
 * Saves r.json, which advises appending on some lines.
 *
 * @param array{string, int, 2?: list<string>} ...$places a file, a line, and the conditions
 */
function advise(array ...$places): void
{
    $sites = $sources = [];
    foreach ($places as $place) {
        $file = str_contains($place[0], '://') ? $place[0] : realpath(dirname($place[0])) . '/' . basename($place[0]);
        $remedy = ['id' => 'append', 'operands' => [], 'conditions' => $place[2] ?? []];
        $sites[] = ['file' => $file, 'line' => $place[1], 'remedy' => $remedy, 'proved' => !$remedy['conditions']];
        $sources[$file] = sourceOf($file);
    }
    $more = ['run' => ['root' => getcwd()], 'sources' => array_values($sources)];
    save('r.json', measuredReportOf($sites, more: $more));
}

const MERGE = '$a = array_merge($a, [1]);';
