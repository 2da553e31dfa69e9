--TEST--
native_stack adds the C frames, without cowtrace's own, or a note where there is no libunwind
--FILE--
<?php
require __DIR__ . '/../copies.inc';

cowtrace_start();
copyOnce();
var_dump(isset(cowtrace_report()['sites'][0]['stacks'][0]['native']));

cowtrace_reset();
cowtrace_start(native_stack: true);
for ($i = 0; $i < 3; $i++) {
    copyOnce();
}
$report = cowtrace_report();
showStacks($report);

ob_start();
(new ReflectionExtension('cowtrace'))->info();
$hasLibunwind = !str_contains(ob_get_clean(), 'libunwind => not built in');
$native = array_map(fn (int $index) => $report['frames'][$index], $report['sites'][0]['stacks'][0]['native'] ?? []);
var_dump((bool) preg_grep('/^php_execute_script/', array_column($native, 'function')) === $hasLibunwind);
// The innermost is the probed function. Without the probe it is the VM's call of the handler.
$probed = $hasLibunwind && $report['coverage']['arrays'] === 'probe';
var_dump((($native[0]['function'] ?? null) === 'zend_array_dup') === $probed);
var_dump(str_contains(implode($report['coverage']['notes']), 'built without libunwind') !== $hasLibunwind);
echo 'with a line: ', count(array_filter(array_column($native, 'line'))), "\n";
echo 'in cowtrace: ', count(preg_grep('/cowtrace\.so$/', array_column($native, 'file'))), "\n";
?>
--EXPECTF--
bool(false)
3 from copyOnce:%d < {main}:11
bool(true)
bool(true)
bool(true)
with a line: 0
in cowtrace: 0
