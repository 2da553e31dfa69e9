<?php

declare(strict_types=1);

require __DIR__ . '/../support/copies.inc';
require __DIR__ . '/../support/processes.inc';
require __DIR__ . '/Server.inc';
require __DIR__ . '/BuiltInServer.inc';
require __DIR__ . '/Fpm.inc';
require __DIR__ . '/LongRun.inc';

/**
 * Makes a request with each ending, the first with one copy and each with one more, and prints
 * the responses beside the reports, which the server saves as `%n.json` in $folder.
 *
 * @param list<string> $endings
 */
function requestEach(Server $server, string $folder, array $endings): void
{
    $responses = [];
    foreach ($endings as $index => $ending) {
        $responses[] = $server->get('copies=' . ($index + 1) . "&ending=$ending");
    }
    $server->stop();
    $reports = reportsIn($folder);
    foreach ($endings as $index => $ending) {
        $report = $reports[$index + 1 . '.json'];
        $fatal = array_column($report['sites'], 'via', 'exhausted_memory')[true] ?? null;
        echo "$ending: $responses[$index], saved ", copiesIn($report), ' in ', callsOf($report), ' calls';
        echo $fatal ? ", exhausted by $fatal\n" : "\n";
    }
}
