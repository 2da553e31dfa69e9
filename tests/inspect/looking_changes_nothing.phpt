--TEST--
Looking changes no count, also with cowtrace.mode=off
--INI--
cowtrace.mode=off
--FILE--
<?php
function dump(array $rows): string
{
    ob_start();
    debug_zval_dump($rows);
    return ob_get_clean();
}

$kept = $rows = [range(1, 2), str_repeat('x', 2)];
$before = dump($rows);
$seen = [cowtrace_inspect('rows'), cowtrace_inspect('rows[0]'), cowtrace_inspect('rows[1]'), cowtrace_shares($rows, $kept)];

var_dump(dump($rows) === $before, $seen[0]['refcount'], $seen[3]);
?>
--EXPECT--
bool(true)
int(2)
bool(true)
