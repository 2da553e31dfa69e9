--TEST--
cowtrace fix mends each example of docs/causes.md that has a mechanical remedy: the same output, without the copies
--FILE--
<?php

require __DIR__ . '/../command/command.inc';
require __DIR__ . '/../causes/page.inc';

function traced(): array
{
    $output = output('cowtrace run --no-memory -o ../r.json a.php 2>/dev/null');
    return [$output, load('../r.json')];
}

$copied = fn (array $report): int => $report['totals']['bytes'] + $report['totals']['derived_bytes'];
[$shared, $examples] = readPage();
foreach ($examples as $cause => $example) {
    $parts = preg_split('~^// (Before|After)\n~m', $example);
    if (count($parts) < 3) {
        continue;
    }
    script('a.php', "$shared$parts[0]\ncowtrace_reset();\n$parts[1]\necho md5(json_encode([\$rows, \$map, \$text, \$result]));");
    [$before, $old] = traced();
    if (json_decode(output('cowtrace fix ../r.json --format json'), true)['patches'] === []) {
        continue;
    }
    $patches = json_decode(output('cowtrace fix --try --apply --no-memory --format json a.php 2>/dev/null'), true)['patches'];
    [$after, $new] = traced();
    $gone = $copied($old) - $copied($new) >= 0.95 * allSites($old)[0]['bytes'];
    echo "$cause: ", implode(', ', array_map(fn ($patch) => "{$patch['remedy']['id']} {$patch['status']}", $patches)),
        $before === $after ? '' : ', but the output changed', $gone ? '' : ', but it still copies', "\n";
}
?>
--EXPECT--
pass-modify-return: round-trip passed
argument-write: scratch-argument passed
property-write-back: write-back passed
element-write-back: write-back passed
loop-write-back: loop-write-back passed
by-reference-foreach: loop-by-value passed
reference-into-shared: element-by-value passed
pointer-function: end-by-key passed
generator-capture: release passed
changed-copy: release passed
merge-in-loop: append passed
array-replace: assign-keys passed
array-union: append passed
typed-union: typed-union passed
slice-truncate: pop passed
keys-copy: use-array passed
values-copy: use-array passed
array-iterator: iterator passed
object-cast: use-property passed
list-swap: swap passed
concat-reassign: append-string passed
remove-in-loop: unset passed
repeated-call: keep-result passed
