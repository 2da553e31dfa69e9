--TEST--
cowtrace_inspect() follows a value as it is shared, bound and written
--FILE--
<?php
function show(string $title, array $value): void
{
    echo "$title: ", json_encode(array_diff_key($value, array_flip(['bytes', 'holders', 'retained_bytes', 'delayed_bytes'])));
    echo ' [', implode(', ', array_column($value['holders'], 'name')), "]\n";
}

$rows = range(1, 3);
show('alone', cowtrace_inspect('rows'));
$kept = $rows;
show('shared', cowtrace_inspect('rows'));
$alias = &$rows;
show('bound', cowtrace_inspect('$rows'));
$rows[] = 4;
show('written', cowtrace_inspect('rows'));

$word = 'literal';
$empty = [];
$number = 5;
show('interned', cowtrace_inspect('word'));
show('empty', cowtrace_inspect('empty'));
show('number', cowtrace_inspect('number'));
?>
--EXPECT--
alone: {"type":"array","refcount":1,"reference":false,"reference_count":0,"immutable":false,"write_copies":false} []
shared: {"type":"array","refcount":2,"reference":false,"reference_count":0,"immutable":false,"write_copies":true} [$kept]
bound: {"type":"array","refcount":2,"reference":true,"reference_count":2,"immutable":false,"write_copies":true} [$kept]
written: {"type":"array","refcount":1,"reference":true,"reference_count":2,"immutable":false,"write_copies":false} []
interned: {"type":"string","refcount":null,"reference":false,"reference_count":0,"immutable":true,"write_copies":true} [a literal]
empty: {"type":"array","refcount":null,"reference":false,"reference_count":0,"immutable":true,"write_copies":true} [a literal]
number: {"type":"int","refcount":null,"reference":false,"reference_count":0,"immutable":false,"write_copies":false} []
