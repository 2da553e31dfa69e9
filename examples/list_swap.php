<?php

// A swap by list assignment builds an array, takes it apart and throws it away. The swapped
// values themselves are not copied.

declare(strict_types=1);

require __DIR__ . '/show.inc';

showCopies('100 swaps by list assignment', function (): void {
    $a = $first = range(1, 1000);
    $b = range(1001, 2000);
    for ($swap = 0; $swap < 100; $swap++) {
        [$a, $b] = [$b, $a];
    }
    showRefcount('$a', cowtrace_inspect('a'));
    showSharing('$a and $first', cowtrace_shares($a, $first));
});

showCopies('100 swaps through a variable', function (): void {
    $a = range(1, 1000);
    $b = range(1001, 2000);
    for ($swap = 0; $swap < 100; $swap++) {
        $t = $a;
        $a = $b;
        $b = $t;
    }
});

showCopies('A list assignment from constants', function (): void {
    [$a, $b] = [1, 2];
});
