<?php

// A foreach by reference may write to the array, so it first copies an array that is shared.

declare(strict_types=1);

require __DIR__ . '/show.inc';

showCopies('A shared array', function (): void {
    $original = range(1, 1000);
    $rows = $original;
    showRefcount('$original before the loop', cowtrace_inspect('original'));
    showSharing('$original and $rows', cowtrace_shares($original, $rows));
    foreach ($rows as &$row) {
        $row *= 2;
    }
    showRefcount('$original after the loop', cowtrace_inspect('original'));
    showSharing('$original and $rows', cowtrace_shares($original, $rows));
});
