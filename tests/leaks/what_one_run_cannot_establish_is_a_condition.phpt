--TEST--
A path that grows among much else is a leak if it goes on, and a saving beside garbage depends on the collector
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

foreach (['alone' => 1, 'beside a result ten times its size' => 10000] as $name => $size) {
    $report = reportOn(scriptWith("class Memo { static \$known = []; } for (\$i = 0; \$i < 1500; \$i++) {
        Memo::\$known[] = str_pad(\"\$i\", 999);
        \$pages[] = str_pad(\"\$i\", $size); } echo \$pages[7];"));
    $headline = cowtrace_verdict($report)['headline'];
    echo "$name: ", json_encode([
        $report['memory']['findings'][0]['tentative'],
        str_contains($headline, 'only grows'),
        str_contains($headline, 'is a leak if it goes on'),
    ]), "\n";
}

$stores = array_map(fn ($name) => "Memo::\$$name" . '[] = str_pad("$i", 999);', range('a', 'f'));
$report = reportOn(scriptWith('class Memo { static $a, $b, $c, $d, $e, $f; } for ($i = 0; $i < 1500; $i++) {'
    . implode("\n", $stores) . '}'));
echo 'six alike: ', json_encode(array_column($report['memory']['findings'], 'tentative')), "\n";

foreach (['no cycles' => '', 'cycles' => '$node->self = $node;'] as $name => $link) {
    $findings = reportOn(scriptWith("class Node { public \$self, \$text; } function f(\$n) {
        for (\$i = 0; \$i < 5000; \$i++) \$rows[] = ['n' => \$n];
        for (\$i = 0; \$i < 25000; \$i++) { \$node = new Node(); \$node->text = str_pad(\"\$i\", 200); $link }
        return count(\$rows); } f(1);"))['memory']['findings'];
    echo "$name: ", implode(', ', array_column($findings, null, 'kind')['equal']['remedy']['conditions']), "\n";
}
?>
--EXPECT--
alone: [false,true,false]
beside a result ten times its size: [true,false,true]
six alike: [false,false,false,false,false,false]
no cycles: content-is-known-beforehand
cycles: content-is-known-beforehand, garbage-is-collected-as-soon
