--TEST--
Long lists and deep arrays are walked without recursion, into a few rows
--INI--
fiber.stack_size=256K
--FILE--
<?php
final class Item
{
    public ?Item $next = null;
    public ?Item $previous = null;
    public array $payload = [];
}

$head = $tail = new Item();
for ($index = [], $nest = [], $i = 0; $i < 30000; $i++) {
    $tail->next = new Item();
    $tail->next->previous = $tail;
    $tail = $tail->next;
    $index[] = $tail->payload = [$i];
    $nest = $i < 2000 ? [$nest] : $nest;
}
($fiber = new Fiber(cowtrace_heap(...)))->start();
$heap = $fiber->getReturn();
$rows = array_column($heap['retainers'], 'count', 'name');
var_dump(count($heap['retainers']) < 60, $heap['coarse'], $rows['$index[...]'] + $rows['$tail->payload']);
var_dump($rows['$head->next'] + $rows['$tail->previous']);

// LeakSanitizer reports a cycle that is left at the end.
unset($head, $tail);
gc_collect_cycles();
?>
--EXPECT--
bool(true)
bool(false)
int(30000)
int(29999)
