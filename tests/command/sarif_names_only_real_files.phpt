--TEST--
SARIF points to the call for code in eval(), to the archive for code in a phar, and else to a caller or the script
--FILE--
<?php

require __DIR__ . '/command.inc';

$files = [
    "/srv/shop/app.php(7) : eval()'d code(2) : eval()'d code", 'phar:///srv/shop/bin/tool.phar/src/a.php',
    'phar://' . getcwd() . '/tool/src/a.php', 'phar://alias/src/a.php', 'Command line code', 'vfs://root/a.php',
];
touch('tool');
save('report.json', reportOf(...array_map(fn (string $file): array => ['file' => $file], $files)));
foreach (json_decode(output('cowtrace report report.json --format sarif'), true)['runs'][0]['results'] as $result) {
    $location = $result['locations'][0]['physicalLocation'] ?? null;
    $place = ($location['artifactLocation']['uri'] ?? 'nowhere') . ':' . ($location['region']['startLine'] ?? '-');
    echo str_replace(getcwd(), '', "$place " . strstr($result['message']['text'], 'The code')), "\n";
}
?>
--EXPECT--
app.php:7 The code is at app.php(7) : eval()'d code(2) : eval()'d code:14.
bin/tool.phar:- The code is at phar:///srv/shop/bin/tool.phar/src/a.php:14.
file:///tool:- The code is at phar:///tool/src/a.php:14.
app.php:- The code is at phar://alias/src/a.php:14.
app.php:- The code is at Command line code:14.
app.php:- The code is at vfs://root/a.php:14.
