--TEST--
The example that scripts/trace runs copies its index for every word but the first, which finds it empty
--FILE--
<?php
$report = cowtrace_measure(fn () => require __DIR__ . '/../../examples/search_index.php');

$site = $report['sites'][0];
echo $site['function'], ': ', trim(file($site['file'])[$site['line'] - 1]), "\n";
echo $site['count'], ' copies, held by ', implode(' and ', array_column($site['holders'], 'name')), "\n";
echo $site['cause'], "\n";
var_dump($site['quadratic']);
?>
--EXPECT--
order-42 is in document 42
SearchIndex::add: $terms[$word][] = $document;
3999 copies, held by $this->terms
property-write-back
bool(true)
