--TEST--
Each saving is within a quarter of what following it does to memory_get_peak_usage()
--SKIPIF--
<?php require __DIR__ . '/../needs_php_allocator.inc'; ?>
--FILE--
<?php
require __DIR__ . '/programs.inc';

// In each program, the first of two alternatives is as it was written, and the second follows the advice.
$programs = [
    'a list of rows' => 'function rows() { «$all = []; |»for ($i = 0; $i < 5000; $i++) «$all[] =|yield» ["id" => $i];
        «return $all;|» } foreach (rows() as $row) { }',
    'one passed on' => 'function rows() { «$all = []; |»for ($i = 0; $i < 5000; $i++) «$all[] =|yield» ["id" => $i];
        «return $all;|» } function write($rows) { foreach ($rows as $row) { } } $rows = rows(); write($rows);',
    'on the line of what is kept' => '«foreach (range(1, 60000) as $i)|for ($i = 1; $i <= 60000; $i++)» $kept[] = md5("$i");
        echo count($kept);',
    'characters' => '$text = str_repeat("abc", 30000); $bytes = «str_split($text)|$text»; echo $bytes[5];',
    'unpacked bytes' => '$text = str_repeat("abc", 30000); $bytes = «unpack("C*", $text)|$text»; echo $bytes[5];',
    'a buffer' => '$file = fopen(__FILE__, "r"); while (!feof($file)) fread($file, «4 << 20|65536»);',
    'roomy strings' => 'for ($i = 0; $i < 8000; $i++) $ids[] = «sprintf("%06d", $i)|str_repeat(sprintf("%06d", $i), 1)»;
        echo count($ids);',
    'a second phase is near' => 'function a($n) { $one = [$n, 2]; for ($i = 0; $i < 16000; $i++) $x[] = «[$n, 2]|$one»;
        return count($x); } function b() { return strlen(str_repeat("x", 2500000)); } a(1); b();',
    'cycles on every side' => 'class A { public $s; } class B { public $s; } class S { public $a, $b, $text; }
        function f($i) { $s = new S; $s->a = new A; $s->b = new B; $s->text = str_pad("$i", 20000);
        «$s->a->s = $s->b->s = $s;|» } for ($i = 0; $i < 100; $i++) f($i);',
    'drained early' => 'function f() { $in = range(1, 60000); while (count($in) > 5) array_pop($in);
        «|$in = array_slice($in, 0);» for ($i = 0; $i < 30000; $i++) $out[] = md5("$i"); return count($out); } f();',
    'inside array_map()' => 'function f($n) { $one = ["a" => $n]; return count(array_map(
        fn ($i) => (object) ["i" => $i, "x" => «["a" => $n]|$one»], range(1, 4000))); } f(1);',
];
foreach ($programs as $name => $code) {
    [$before, $after] = array_map(fn ($n) => scriptWith(preg_replace('/«(.*?)\|(.*?)»/su', $n, $code)), ['$1', '$2']);
    $finding = reportOn($before)['memory']['findings'][0] ?? ['kind' => 'nothing', 'bytes' => 0];
    $fall = peakOf($before) - peakOf($after);
    echo "$name: {$finding['kind']}", isNear($finding['bytes'], $fall) ? '' : ", {$finding['bytes']} for $fall", "\n";
}
?>
--EXPECT--
a list of rows: whole
one passed on: whole
on the line of what is kept: whole
characters: oversized
unpacked bytes: oversized
a buffer: oversized
roomy strings: oversized
a second phase is near: equal
cycles on every side: garbage
drained early: slack
inside array_map(): equal
