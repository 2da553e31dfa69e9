--TEST--
A key or a number is shown if it stands on its line, whatever the line ends, and a folded constant is not
--FILE--
<?php
define('TOKEN', strrev('2retnuh'));
define('PIN', 4700 + strlen(TOKEN));

foreach (["\n", "\r\n", "\r"] as $end) {
    $file = tempnam(sys_get_temp_dir(), 'keys');
    $lines = ['<?php', '// hunter2 and 4707 are on another line'];
    foreach (["'name'", '12', '-3', 'TOKEN', 'PIN', 'TOKEN /* hunter22 */'] as $key) {
        $lines[] = "\$kept = \$rows[$key] = range(1, 100); \$rows[$key][] = 1;";
    }
    file_put_contents($file, implode($end, $lines));
    $sites = cowtrace_measure(fn () => require $file)['sites'];
    echo implode(' ', array_column($sites, 'variable')), "\n";
    unlink($file);
}
?>
--EXPECT--
$rows['name'] $rows[12] $rows[-3] $rows[...] $rows[...] $rows[...]
$rows['name'] $rows[12] $rows[-3] $rows[...] $rows[...] $rows[...]
$rows['name'] $rows[12] $rows[-3] $rows[...] $rows[...] $rows[...]
