<?php

// The command's test folder, where `php` is the PHP under test and copy.php makes one copy.

declare(strict_types=1);

require __DIR__ . '/command.inc';

/** Traces a command, and prints its output and a line for each of its processes. */
function trace(string $arguments): array
{
    $output = output("cowtrace run -o report.json $arguments");
    echo "> $arguments\n", preg_replace('/cowtrace: .*report.json\n/', '', $output);
    $report = load('report.json');
    unlink('report.json');
    foreach ($report['processes'] as $index => $row) {
        echo "  $index: ", basename($row['script'] ?? 'no script'), ", parent ", $row['parent'] ?? 'none';
        echo ", {$row['outcome']}, copies {$row['copies']}\n";
    }
    return $report;
}

function program(string $name, string $text): void
{
    file_put_contents($name, "$text\n");
    chmod($name, 0700);
}

const ONE_COPY = '$a = $b = range(1, 1000); $b[] = 1;';

symlink(getenv('PHP'), '../bin/php');
script('copy.php', ONE_COPY);
