<?php

declare(strict_types=1);

/** Prints where each failure of FrameworkTest points, and whether the trait's own code is in the report. */
function runFrameworkTest(string $php, string $phpunit): void
{
    $test = __DIR__ . '/FrameworkTest.php';
    $text = output("$php \$COMMAND run -o report.json $phpunit --do-not-cache-result $test");
    preg_match_all('~^\d\) FrameworkTest::(\w+).*?^/\S+/(\w+\.php):(\d+)$~ms', $text, $failures, PREG_SET_ORDER);
    foreach ($failures as [, $name, $file, $line]) {
        echo "$name: $file ", strtok(trim(file($test)[$line - 1]), '('), "\n";
    }
    echo preg_match('/^Tests: 11, Assertions: \d+, Failures: 4\.$/m', $text) ? '' : $text;
    ['sites' => $sites, 'derived' => $derived] = load('report.json');
    $lib = realpath(CHECKOUT) . '/lib/';
    $own = array_filter([...$sites, ...$derived], fn (array $site) => str_starts_with($site['file'], $lib));
    echo count($own), " sites in the trait\n";
}
