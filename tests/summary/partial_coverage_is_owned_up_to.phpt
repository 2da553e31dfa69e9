--TEST--
A low figure is qualified where some copying could not be seen, and the summary says which
--FILE--
<?php
require __DIR__ . '/report.inc';

$gaps = [
    [],
    ['coverage' => ['arrays' => 'opcodes']],
    ['coverage' => ['strings' => false, 'rebuilds' => false]],
    ['coverage' => ['note_codes' => ['calls-off']]],
    ['coverage' => ['note_codes' => ['holders-off']]],
    ['totals' => ['derived_copies' => null], 'sites' => []],
    ['totals' => ['dropped_copies' => 9]],
];
foreach ($gaps as $gap) {
    ['headline' => $headline, 'measured' => $measured] = cowtrace_verdict(report($gap + ['sites' => [site(0.02)]]));
    echo "$headline\n    $measured\n";
}
?>
--EXPECT--
avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB).
of what this run could see, avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB). Not measured: array copies inside built-ins.
of what this run could see, avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB). Not measured: string copies; rebuilds such as [...$list].
of what this run could see, avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB). Not measured: the copies that the notes name.
avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB).
of the kinds that this run could see, no copy was counted in 1.0 s of CPU time.
    In all: 0 copies. Not measured: what built-ins such as str_replace() make.
of what this run could see, avoidable copying takes 2% of 1.0 s of CPU time.
    In all: 200 copies (7.0 MB). Not measured: whether the copies without a site could go.
