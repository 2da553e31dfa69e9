--TEST--
The sentence is rendered from the remedy, and a check that fails at one late copy brings its condition back
--FILE--
<?php
function collect(int $gapAt): void
{
    $ids = range(1, 100 + mt_rand(0, 0));
    for ($n = 0; $n < 1000; $n++) {
        if ($n === $gapAt) {
            unset($ids[0]);
        }
        $ids = array_merge($ids, [$n]);
    }
}

foreach ([-1, 998] as $gapAt) {
    $site = cowtrace_measure(fn () => collect($gapAt))['sites'][0];
    $site['remedy']['operands']['variable']['file'] = basename($site['remedy']['operands']['variable']['file']);
    echo json_encode([$site['proved'], $site['remedy']]), "\n", $site['advice'], "\n";
}

echo "A merge into an empty array copies nothing, and still shows its keys:\n";
function flatten(array $chunks): void
{
    $all = [];
    foreach ($chunks as $chunk) {
        $all = array_merge($all, $chunk);
    }
}
$report = cowtrace_measure(function (): void {
    flatten(array_chunk(range(1, 100), 2));
    flatten([['name' => 1]]);
});
echo implode(' ', $report['sites'][0]['remedy']['conditions']), "\n";

echo "A record that leaves copies out cannot check them all:\n";
cowtrace_start(min_bytes: 3000);
collect(-1);
echo implode(' ', cowtrace_report()['sites'][0]['remedy']['conditions']), "\n";
?>
--EXPECT--
[true,{"id":"append","operands":{"variable":{"name":"$ids","function":"collect","file":"a_sentence_states_each_condition.php","line":9},"origin":null},"conditions":[],"condition_texts":[]}]
array_merge() copies all of $ids to add to it. Append in place instead, with array_push($ids, ...).
[false,{"id":"append","operands":{"variable":{"name":"$ids","function":"collect","file":"a_sentence_states_each_condition.php","line":9},"origin":null},"conditions":["key-order-is-free"],"condition_texts":["the order and numbering of its keys do not matter"]}]
array_merge() copies all of $ids to add to it. Append in place instead, with array_push($ids, ...). That works if the order and numbering of its keys do not matter.
A merge into an empty array copies nothing, and still shows its keys:
adds-no-string-keys
A record that leaves copies out cannot check them all:
key-order-is-free adds-no-string-keys no-element-is-a-reference pointer-is-unused
