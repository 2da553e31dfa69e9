<?php

declare(strict_types=1);

require __DIR__ . '/../command/command.inc';

/** Writes a.php, which copies 200 times and then does $rest. */
function program(string $rest = 'echo count($rows), "\n";'): void
{
    script('a.php', <<<PHP
        \$rows = range(1, 1000);
        for (\$i = 0; \$i < 200; \$i++) {
            \$rows = array_merge(\$rows, [\$i]);
        }
        $rest
        PHP);
}

/** Writes a.diff, which gives that program another statement in its loop. */
function change(string $statement = '$rows[] = $i;'): void
{
    file_put_contents('new', str_replace('$rows = array_merge($rows, [$i]);', $statement, file_get_contents('a.php')));
    output('diff -u a.php new >a.diff; rm new');
}

/** Prints each patch's status. */
function trial(string $arguments = '--patch a.diff a.php', string $before = ''): array
{
    $text = output("$before cowtrace fix --try --format json $arguments 2>../log || cat ../log");
    $outcome = json_decode($text, true) ?? exit($text);
    foreach ($outcome['patches'] as $patch) {
        $why = preg_replace('/after [\d.]+ m?s|from .* to .*|\d+%/', '...', $patch['why'] ?? '');
        echo rtrim("{$patch['status']} $why " . implode(' ', $patch['notes'])), "\n";
    }
    echo output('ls -A "$TMPDIR"');
    return $outcome;
}
