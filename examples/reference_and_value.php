<?php

// References and values can share one array. Mixing them copies nothing until somebody writes.

declare(strict_types=1);

require __DIR__ . '/show.inc';

showCopies('A reference, then a value', function (): void {
    $a = range(1, 1000);
    $b = &$a;
    $c = $a;
    showRefcount('$a', cowtrace_inspect('a'));
    showSharing('$a and $c', cowtrace_shares($a, $c));
});

showCopies('A value, then a reference', function (): void {
    $a = range(1, 1000);
    $b = $a;
    $c = &$a;
    showRefcount('$a', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
});

showCopies('The same, then a write', function (): void {
    $a = range(1, 1000);
    $b = $a;
    $c = &$a;
    $c[0] = 0;
    showRefcount('$a', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
});
