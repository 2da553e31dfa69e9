--TEST--
Control characters in names, advice, notes and source lines are spelled out
--FILE--
<?php
require __DIR__ . '/report.inc';

$file = tempnam(sys_get_temp_dir(), 'cowtrace');
file_put_contents($file, "\t\$a[] = '\e[2J';\r\n" . str_repeat('é', 200));
$summary = cowtrace_summary(report([
    'coverage' => ['notes' => ["bell\x07"]],
    'sites' => [
        site([
            'file' => "/app/new\nline.php",
            'function' => "red\e[31m",
            'variable' => "\$café\xFF",
            'holders' => [['name' => "\$c1\u{9B}"]],
            'advice' => "reversed\u{202E}",
        ]),
        site(['file' => $file, 'line' => 1]),
        site(['file' => $file, 'line' => 2]),
    ],
]));
unlink($file);
echo str_replace([$file, str_repeat('é', 160)], ['FILE', '(160 characters)'], $summary);
?>
--EXPECT--
cowtrace: 200 copies, 7.0 MB, about 3 ms (60% of the run)

1. 7.0 MB in 200 copies (100%)
   new\x0Aline.php:41  red\x1B[31m()
   $café\xFF is also held by $c1\xC2\x9B.
   reversed\xE2\x80\xAE

2. 7.0 MB in 200 copies (100%)
   FILE:1  Index::add()  $a[] = '\x1B[2J';

3. 7.0 MB in 200 copies (100%)
   FILE:2  Index::add()  (160 characters)...

Note: bell\x07
