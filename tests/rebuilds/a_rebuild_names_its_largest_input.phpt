--TEST--
A rebuild or a concatenation is named for its largest input
--FILE--
<?php
require __DIR__ . '/../copies.inc';

$table = <<<'CODE'
    $few = range(1, 3); $b = array_merge($few, $list, $few);
    $few = range(1, 3); $b = array_merge($list, $few);
    $few = range(1, 3); $b = [...$few, ...$list];
    $few = range(1, 3); $b = [...$list, ...$few];
    $b = $word . $text;
    $b = "$word, $text, $word";
    CODE;
showTable($table, fn (array $report) => $report['sites'][0]['variable']);
?>
--EXPECT--
$few = range(1, 3); $b = array_merge($few, $list, $few);  $list
$few = range(1, 3); $b = array_merge($list, $few);        $list
$few = range(1, 3); $b = [...$few, ...$list];             $list
$few = range(1, 3); $b = [...$list, ...$few];             $list
$b = $word . $text;                                       $text
$b = "$word, $text, $word";                               $text
