--TEST--
The stacks of a line are those of the blocks that stayed
--FILE--
<?php
function make(int $i): array
{
    return [$i, $i];
}

function keep(int $i): array
{
    return make($i);
}

function drop(int $i): void
{
    make($i);
}

cowtrace_start(memory: true);
for ($kept = [], $i = 0; $i < 20000; $i++) {
    drop($i);
    $kept[] = keep($i);
}
$report = cowtrace_report();
$line = array_column($report['memory']['lines'], null, 'function')['make'];
foreach ($line['stacks'] as $stack) {
    foreach ($stack['frames'] as $index) {
        echo $report['frames'][$index]['function'], ':', $report['frames'][$index]['line'], "\n";
    }
    var_dump($stack['bytes'] === $line['bytes']);
}
?>
--EXPECT--
make:4
keep:9
{main}:20
bool(true)
