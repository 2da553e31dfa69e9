--TEST--
Where the copy is made whoever holds the value, no holder is blamed
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    $b = $list; sort($b);
    $b = $list; $i = new ArrayIterator($b);
    $b = $list; $c = $b + $map;
    $b = $list; $c = array_keys($b);
    CODE;
showTable($table, fn (array $report) => implode(', ', array_column($report['sites'][0]['holders'], 'name')) ?: 'nobody');
?>
--EXPECT--
$b = $list; sort($b);                    $list
$b = $list; $i = new ArrayIterator($b);  nobody
$b = $list; $c = $b + $map;              nobody
$b = $list; $c = array_keys($b);         nobody
