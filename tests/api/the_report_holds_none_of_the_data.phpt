--TEST--
The report and its summary hold no value or key of the program's data
--FILE--
<?php
require __DIR__ . '/../copies.inc';

function change(array $rows, string $text, string $key): void
{
    $rows[$key][$key] = $text;
    $text .= $key;
}

[$key, $value, $number] = [strrev('yek-terces'), strrev('eulav-terces'), 987654 * 1000 + 321];
$accounts = [$key => [$key => [$key => $value]]];
$byNumber = [$number => range(1, 3)];
$object = (object) [$key => range(1, 3)];
$dynamic = new Box();
$dynamic->value = (object) [$key => [$value]];

cowtrace_start();
change($accounts[$key], $accounts[$key][$key][$key], $key);
$copy = $byNumber[$number];
$copy[$number] = 1;
$copy = $object->$key;
$copy[] = 1;
$copy = $dynamic->value->$key;
$copy[] = 1;
$report = cowtrace_report();

showKeys($report['totals'], 'copies');
echo 'with holders: ', count(array_filter(array_column($report['sites'], 'holders'))), "\n";
unset($report['run']);
preg_match_all("/.{0,30}(secret|$number)/", json_encode($report) . cowtrace_summary(), $found);
echo 'found: ', json_encode($found[0]), "\n";
?>
--EXPECT--
copies=6
with holders: 6
found: []
