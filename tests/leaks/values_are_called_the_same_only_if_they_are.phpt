--TEST--
One value is offered only for those that have one content, also where another line made that content first
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
cowtrace_start(memory: true);
for ($i = 0; $i < 1000; $i++) {
    $first[] = ['gift' => $i % 2];
    $second[] = ['gift' => 1 - $i % 2];
    $most[] = ['error' => $i % 10 ? 0 : $i + 1];
}
foreach (cowtrace_report()['memory']['findings'] as $finding) {
    $said[$finding['line']] = "{$finding['remedy']['id']}: {$finding['cause']}\n";
}
ksort($said);
echo implode($said), count($first + $second + $most), "\n";
?>
--EXPECT--
pool: 1,000 arrays have only 2 different contents, and each has storage of its own.
pool: 1,000 arrays have only 2 different contents, and each has storage of its own.
share-equal: 900 arrays have the same content, and each has storage of its own.
1000
