--TEST--
A saved report decodes to cowtrace_report(), with any byte at any place of a name, and past the writer's buffer
--FILE--
<?php
require __DIR__ . '/../support/processes.inc';

$path = scratchFolder() . '/r.json';
$differences = 0;
foreach (["\\", '"', "\n", "\x1f", ' ', '~', "\x7f", '/', 'é', "\xff", "\\\\\\"] as $byte) {
    foreach ([0, 1, 7, 8, 9, 15, 16, 9000, 200000] as $before) {
        foreach (['', 'and eight more'] as $after) {
            cowtrace_save($path, $label = str_repeat('x', $before) . $byte . $after);
            $expected = json_decode(json_encode($label, JSON_INVALID_UTF8_SUBSTITUTE));
            $differences += (int) (json_decode(file_get_contents($path))->run->label !== $expected);
        }
    }
}
echo "$differences differences\n";

for ($code = '', $i = 0; $i < 1200; $i++) {
    $code .= "function f$i(\$a) { \$a[] = 1; } f$i(\$list);\n";
}
$list = range(0, 99);
cowtrace_start();
eval($code);
cowtrace_stop();
cowtrace_save($path);
var_dump(filesize($path) > 500000, json_decode(file_get_contents($path), true) === cowtrace_report());
?>
--EXPECT--
0 differences
bool(true)
bool(true)
