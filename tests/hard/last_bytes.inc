<?php

declare(strict_types=1);

// Fills memory_limit up to the last few bytes, then copies at new sites until the limit strikes.

require __DIR__ . '/../support/copies.inc';

$reserve = str_repeat('x', 3 << 20);
register_shutdown_function(function () use (&$reserve): void {
    $reserve = null;
    ini_set('memory_limit', '-1');
    $report = cowtrace_report();
    $before = copiesIn($report);
    copyTimes(2);
    echo cowtrace_summary($report) !== '' && copiesIn(cowtrace_report()) === $before + 2 ? 'whole' : 'broken';
});

ini_set('memory_limit', (string) (memory_get_usage(true) + 200000));
$ballast = str_repeat('x', (int) $argv[1]);
$kept = new SplQueue();
$owner = (object) ['rows' => range(1, 8), 'text' => str_repeat('y', 40)];
cowtrace_start(native_stack: true);
for ($i = 0;; $i++) {
    $kept[] = eval(str_repeat("\n", $i) . '
        $rows = $owner->rows; $rows[] = 1;
        $text = $owner->text; $text .= "z";
        return [$rows, $text, array_merge($rows, $rows), cowtrace_inspect("rows"), cowtrace_measure("time")];');
}
