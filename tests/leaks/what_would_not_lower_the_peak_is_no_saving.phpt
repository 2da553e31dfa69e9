--TEST--
Nothing is promised for values that change later, lists that are needed, or what a script leaves behind
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

$rows = 'function rows() { for ($i = 0; $i < 5000; $i++) $all[] = ["id" => $i]; return $all; }';
$programs = [
    'filled later' => 'function f() { for ($y = 0; $y < 300; $y++) $grid[] = array_fill(0, 300, 0);
        for ($y = 0; $y < 300; $y++) $grid[$y][7] = $y + 1; return count($grid); } f();',
    'keys with one hash' => '$a = ["Ez" => 1] + array_fill(0, 20000, 1); $b = ["FY" => 1] + array_fill(0, 20000, 1);',
    'gone over twice' => "$rows \$all = rows(); foreach (\$all as \$row) { } foreach (\$all as \$row) { }",
    'in an outer loop' => "$rows \$all = rows(); for (\$i = 0; \$i < 2; \$i++) foreach (\$all as \$row) { }",
    'sorted first' => "$rows \$all = rows(); rsort(\$all); foreach (\$all as \$row) { }",
    'sorted by its maker' => 'function names() { for ($i = 0; $i < 9000; $i++) $all[] = md5("$i"); sort($all);
        return $all; } foreach (names() as $name) { }',
    'sorted on the way' => "$rows function top() { \$all = rows(); usort(\$all, fn () => 1); return \$all; }
        foreach (top() as \$row) { }",
    'one for each key' => 'function names() { for ($i = 0; $i < 9000; $i++) $all["k" . $i % 7000] = md5("$i");
        return array_values($all); } foreach (names() as $name) { }',
    'grouped' => 'function groups() { for ($i = 0; $i < 9000; $i++) $all[$i % 900][] = md5("$i"); return $all; }
        foreach (groups() as $group) { }',
    'drained at the peak' => 'function f() { for ($i = 0; $i < 20000; $i++) $in[] = md5("$i");
        while (count($in) > 1) $out[] = str_repeat(array_pop($in), 4); return count($out); } f();',
    'kept by the loop' => "$rows foreach (rows() as \$row) { \$kept[] = \$row; } echo count(\$kept);",
    'kept by a call' => "$rows function keep(\$row) { \$GLOBALS['kept'][] = \$row; }
        foreach (rows() as \$row) { keep(\$row); } echo count(\$kept);",
    'below another peak' => "$rows foreach (rows() as \$row) { }
        echo strlen(str_repeat('x', 4000000));",
    'garbage only at the end' => 'class N { public $up, $down = [], $text; } function f() { $top = new N;
        for ($i = 0; $i < 1500; $i++) { $top->down[] = $n = new N; $n->up = $top; $n->text = str_pad("$i", 999); }
        return count($top->down); } f();',
    'garbage only after the peak' => 'function f() { $a = new stdClass; $a->a = $a; for ($i = 0; $i < 1500; $i++)
        $a->texts[] = str_pad("$i", 999); return strlen(str_repeat("x", 500000)); } f();
        echo strlen(str_repeat("y", 505000));',
    'tables that the collector built' => 'function f() { for ($i = 0; $i < 3000; $i++) {
        $all[] = $one = new ReflectionFunction(fn () => 1); } gc_collect_cycles(); return count($all); } f();',
];
foreach ($programs as $name => $code) {
    $kinds = array_column(reportOn(scriptWith($code))['memory']['findings'], 'kind');
    echo "$name: ", implode(', ', array_diff($kinds, ['leak'])) ?: 'nothing', "\n";
}
?>
--EXPECT--
filled later: nothing
keys with one hash: nothing
gone over twice: nothing
in an outer loop: nothing
sorted first: nothing
sorted by its maker: nothing
sorted on the way: nothing
one for each key: nothing
grouped: nothing
drained at the peak: nothing
kept by the loop: nothing
kept by a call: nothing
below another peak: nothing
garbage only at the end: nothing
garbage only after the peak: nothing
tables that the collector built: nothing
