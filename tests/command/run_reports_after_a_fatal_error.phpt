--TEST--
run reports after an uncaught exception and an exhausted memory_limit
--FILE--
<?php

require __DIR__ . '/command.inc';

script('throws.php', "\$a = \$b = range(1, 1000);\n\$b[] = 1;\nthrow new Exception();");
show('cowtrace run -o throws.json throws.php &>/dev/null');
listSites('throws.json');

script('full.php', "\$a = \$b = array_fill(1, PHP_VERSION_ID < 80200 ? 150000 : 300000, 0);\n\$b[1] = 1;");
show('cowtrace run -d memory_limit=15M -o full.json full.php &>/dev/null');
listSites('full.json');
var_dump(load('full.json')['sites'][0]['exhausted_memory']);
?>
--EXPECT--
> cowtrace run -o throws.json throws.php &>/dev/null
[status 255]
throws.php:3 {main} ASSIGN_DIM x1
> cowtrace run -d memory_limit=15M -o full.json full.php &>/dev/null
[status 255]
full.php:3 {main} ASSIGN_DIM x1
bool(true)
