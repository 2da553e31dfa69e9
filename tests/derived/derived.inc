<?php

/**
 * Runs each line of the table by itself, and prints it beside what $show says of its report.
 * $text has 8,000 characters in lines and words, $list 1,000 numbers and $map 1,000 string keys.
 */
function showDerived(string $table, callable $show): void
{
    foreach (explode("\n", $table) as $code) {
        $work = eval("return function (\$text, \$list, \$map) { $code };");
        $text = substr(implode("\n", array_map(fn ($n) => "word $n of " . $n * 7919 % 1009, range(1, 700))), 0, 8000);
        $map = array_flip(array_map(fn ($n) => "key $n", range(1, 1000)));
        $list = range(1, 1000);
        echo $code, "\n    ", $show(cowtrace_measure(fn () => $work($text, $list, $map))) ?: 'none', "\n";
    }
}

function derivedVias(array $report): string
{
    $names = array_map(fn (array $site) => "$site[via] $site[type] x$site[count]", $report['derived']);
    sort($names);

    return implode(', ', $names);
}

function repeatedVias(array $report): string
{
    $all = [...$report['sites'], ...$report['derived']];
    $repeated = array_filter($all, fn (array $site) => $site['repeated'] && $site['kind'] !== 'engine');
    $names = array_column($repeated, 'via');
    sort($names);

    return implode(', ', $names);
}
