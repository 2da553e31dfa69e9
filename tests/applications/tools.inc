<?php

// Tools from Composer that work in several processes, on a small project.

declare(strict_types=1);

require __DIR__ . '/../command/command.inc';

/** Copies the packages into the test's folder, where they take it for their project. */
function install(string $packages): void
{
    prepare('cp -r "$(' . escapeshellarg(CHECKOUT . '/scripts/composer-packages') . " $packages)\"/. .");
}

/** Enough files for each tool to start workers. */
function writeSources(): void
{
    for ($n = 0; $n < 48; $n++) {
        $total = $n > 0 ? '1' : "'1'";
        script("src/Item$n.php", "class Item$n { function total(): int { \$unused = 1; return $total; } }");
    }
}

/**
 * Runs a tool plain and traced. Times and sizes in its output are passed over, and so is the order of
 * lines, which is that in which its workers finish.
 */
function compare(string $command): void
{
    $lines = function (string $command): array {
        $lines = explode("\n", preg_replace('/\d+\.\d+|^cowtrace: .*\n/m', '', output("rm -rf tmp; $command")));
        $lines = preg_replace('/^ *\d+\) /', '', $lines);
        sort($lines);
        return $lines;
    };
    $plain = $lines($command);
    $traced = $lines("\$PHP \$COMMAND run -o report.json $command");
    $changes = [...array_diff($plain, $traced), 'became', ...array_diff($traced, $plain)];
    echo $plain === $traced ? "the same output\n" : implode("\n", $changes);

    ['run' => $run, 'processes' => $processes] = load('report.json');
    $workers = array_filter($processes, fn (array $row): bool => $row['parent'] !== null && $row['copies'] > 0);
    echo $workers === [] ? "no worker\n" : "workers are in the report\n";
    echo $run['cpu_seconds'] > 4 * $run['unseen_cpu_seconds'] ? "over 80% traced\n" : json_encode($run);
}
