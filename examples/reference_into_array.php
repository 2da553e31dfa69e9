<?php

// Taking a reference to an element changes the array, so a shared one is copied with no write in sight.

declare(strict_types=1);

require __DIR__ . '/show.inc';

showCopies('A reference into a shared array', function (): void {
    $a = range(1, 1000);
    $b = $a;
    showRefcount('$a before', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
    $c = &$a[0];
    showRefcount('$a after', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
});
