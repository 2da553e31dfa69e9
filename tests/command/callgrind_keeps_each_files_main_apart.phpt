--TEST--
Callgrind's readers bind a function's number to one file, so each file's {main} and closures have their own
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['one.php', 'two.php'] as $name) {
    script($name, '$b = $a; $b[] = 1; (function ($c) { $c[] = 1; })($a);');
}
script('main.php', '$a = range(1, 1000); require "one.php"; require "two.php";');
prepare('cowtrace run --output r.callgrind main.php');
$files = [];
preg_match_all('/^(fl|cfl|cfi|fn|cfn)=\((\d+)\)/m', file_get_contents('r.callgrind'), $lines, PREG_SET_ORDER);
foreach ($lines as [, $key, $number]) {
    match ($key) {
        'fl' => $own = $called = $number,
        'cfl', 'cfi' => $called = $number,
        'fn' => $files[$number][$own] = true,
        'cfn' => [$files[$number][$called], $called] = [true, $own],
    };
}
echo count($files), ' functions, each in ', max(array_map(count(...), $files)), " file\n";
?>
--EXPECT--
3 functions, each in 1 file
