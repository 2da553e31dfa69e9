--TEST--
Doubling, bound references, dynamic properties and distinct rows are no findings
--FILE--
<?php
cowtrace_start(memory: true);
for ($all = [], $i = 0; $i < 2000; $i++) {
    for ($row = [], $column = 1; $column <= 16; $column++) {
        $row[$column] = $i * $column;
    }
    $object = new stdClass();
    $object->row = $row;
    $all[$i] = $object;
    $bound[$i] = &$all[$i];
}
var_dump(cowtrace_report()['memory']['findings']);
?>
--EXPECT--
array(0) {
}
