--TEST--
Code that was evaluated and freed before the report keeps its own names and lines
--FILE--
<?php
$rows = range(1, 100);
cowtrace_start();
for ($i = 0; $i < 4; $i++) {
    // Each round's opcodes take the memory of the round before.
    eval(str_repeat("\n", $i) . "(function (\$name$i) { \$name{$i}[] = 0; })(\$rows);");
}
$litter = array_map(fn (int $size): string => str_repeat('?', $size), range(1, 2000));

foreach (cowtrace_report()['sites'] as $site) {
    echo basename($site['file']), ":$site[line] $site[variable] $site[count] {$site['holders'][0]['name']}\n";
}
?>
--EXPECTF--
%s.php(6) : eval()'d code:1 $name0 1 $rows
%s.php(6) : eval()'d code:2 $name1 1 $rows
%s.php(6) : eval()'d code:3 $name2 1 $rows
%s.php(6) : eval()'d code:4 $name3 1 $rows
