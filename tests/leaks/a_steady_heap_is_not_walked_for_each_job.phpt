--TEST--
A worker that reports and resets after each job gets a new picture only once its heap has changed
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
function pictured(): int
{
    $line = cowtrace_report()['memory']['last']['pictured_at']['line'];
    cowtrace_reset();

    return $line;
}

function again(): int
{
    return cowtrace_report()['memory']['last']['pictured_at']['line'];
}

for ($i = 0; $i < 2000; $i++) {
    $table[] = str_pad("row $i", 8000);
}
cowtrace_start(memory: true);
$first = pictured();
$steady = again();
$table[] = str_repeat('x', 200000);
$changed = again();
echo "$first $steady $changed\n";
?>
--EXPECT--
4 4 12
