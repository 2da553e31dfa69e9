--TEST--
Control characters in names, advice, notes and source lines are spelled out
--FILE--
<?php
require __DIR__ . '/report.inc';

$file = tempnam(sys_get_temp_dir(), 'cowtrace');
file_put_contents($file, "\t\$a[] = '\e[2J';\r\n" . str_repeat('é', 200));
$report = report([
    'run' => ['outcome' => 'exception', 'error' => ['class' => "Bad\e[5m"]],
    'coverage' => ['notes' => ["bell\x07"]],
    'sites' => [
        site(
            file: "/app/new\nline.php",
            function: "red\e[31m",
            variable: "\$café\xFF",
            holders: [['name' => "\$c1\u{9B}"]],
            advice: "reversed\u{202E} {name}",
        ),
        site(file: $file, line: 1),
        site(file: $file, line: 2),
    ],
]);
echo str_replace([$file, str_repeat('é', 160)], ['FILE', '(160 characters)'], cowtrace_summary($report));
echo cowtrace_verdict($report)['reasons'][0]['text'], "\n", cowtrace_source($report, $file, 1, 1)['lines'][1];
unlink($file);
?>
--EXPECT--
cowtrace: the run ended early with an uncaught Bad\x1B[5m, so the figures cover only a part of the work. Avoidable copying takes 90% of 1.0 s of CPU time.
In all: 600 copies (21.0 MB).

Time
1. 300 ms (30%): 7.0 MB in 200 copies
   new\x0Aline.php:41  red\x1B[31m()
   $café\xFF is also held by $c1\xC2\x9B.
   reversed\xE2\x80\xAE {name}

2. 300 ms (30%): 7.0 MB in 200 copies
   FILE:1  Index::add()  $a[] = '\x1B[2J';

3. 300 ms (30%): 7.0 MB in 200 copies
   FILE:2  Index::add()  (160 characters)...

Note: bell\x07
The run ended early with an uncaught Bad\x1B[5m, so the figures cover only a part of the work.
    $a[] = '\x1B[2J';
