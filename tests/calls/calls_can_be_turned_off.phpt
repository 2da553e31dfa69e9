--TEST--
With the calls option off, copies are counted and calls are null
--FILE--
<?php
function add(array $rows): void
{
    $rows[] = 1;
}

foreach ([true, false] as $calls) {
    cowtrace_reset();
    cowtrace_start(calls: $calls);
    add([1]);
    add([2]);
    cowtrace_stop();
    $function = cowtrace_report()['functions'][0];
    echo json_encode([$function['copies'], $function['calls']]), "\n";
}
?>
--EXPECT--
[2,2]
[2,null]
