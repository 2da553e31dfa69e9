<?php

// Assigning a string shares it. The copy comes with the first write, and only with the first.

declare(strict_types=1);

require __DIR__ . '/show.inc';

showCopies('Appending twice to a shared string', function (): void {
    $a = str_repeat('a', 10 * 1024 * 1024);
    $b = $a;
    showRefcount('$a after the assignment', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
    $b .= 'x';
    showRefcount('$a after the append', cowtrace_inspect('a'));
    showSharing('$a and $b', cowtrace_shares($a, $b));
    $b .= 'y';
});
