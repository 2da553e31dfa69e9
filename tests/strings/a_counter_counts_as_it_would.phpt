--TEST--
++ on a variable does the same under the hook, at the largest integer too
--FILE--
<?php
cowtrace_start();
foreach ([0, -1, PHP_INT_MAX, 1.5, null, '9'] as $value) {
    $alias = $value;
    $reference = &$alias;
    $value++;
    $result = ++$reference;
    echo json_encode([$value === $alias && $value === $result, is_int($value) ? $value : get_debug_type($value)]), "\n";
    unset($alias, $reference);
}
?>
--EXPECT--
[true,1]
[true,0]
[true,"float"]
[true,"float"]
[true,1]
[true,10]
