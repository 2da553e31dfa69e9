--TEST--
Keys and names that come from data are in no part of the report
--FILE--
<?php
require __DIR__ . '/holders.inc';

function work(string $secret, int $pin): void
{
    $rows = rows();
    $byName = [$secret => ['orders' => $rows]];
    $byNumber = [$pin => $rows];
    $object = new stdClass();
    $object->$secret = $rows;
    $$secret = $rows;
    $rows[] = 1;
}

$secret = strrev('2retnuh');
showHolders(fn () => work($secret, 987654321));
var_dump(preg_match('/hunter2|987654321/', json_encode(cowtrace_measure(fn () => work($secret, 987654321)))));
?>
--EXPECT--
variable: ${...}, in work
element: $byNumber[...], in work
property: $object->{...}, in work
element: $byName[...]['orders'], in work
int(0)
