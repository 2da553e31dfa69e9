--TEST--
Code that is freed and replaced at the same address keeps its own sites
--FILE--
<?php
$rows = range(1, 10);
cowtrace_start();
for ($line = 1; $line <= 3; $line++) {
    eval(str_repeat("\n", $line - 1) . '$copy = $rows; $copy[0] = 0;');
}
eval('$copy = $rows; $copy[0] = 0;');
foreach (cowtrace_report()['sites'] as $site) {
    echo strstr($site['file'], '.php('), " line $site[line]: $site[count]\n";
}
?>
--EXPECT--
.php(5) : eval()'d code line 1: 1
.php(5) : eval()'d code line 2: 1
.php(5) : eval()'d code line 3: 1
.php(7) : eval()'d code line 1: 1
