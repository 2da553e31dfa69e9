--TEST--
A link to a site works in the next report, and Back and Forward retrace the steps
--FILE--
<?php

require __DIR__ . '/page.inc';

$twice = '$b = $a; $b[] = 1;' . "\n" . '$b = $a; $b[] = 2;' . "\n";
$other = fn (int $copies): string => "for (\$i = 0; \$i < $copies; \$i++) { \$c = \$a; \$c[] = 3; }\n";
$versions = [
    'first' => $twice . $other(1),
    'moved' => "\n\n" . $other(500) . '$b = $a; $b[] = 0;' . "\n" . $twice,
    'edited' => '$b = $a; $b[] = 22;',
    'fixed' => $other(1),
];
foreach ($versions as $name => $code) {
    script("$name/job.php", "\$a = range(1, 1000);\n$code");
    prepare("cd $name; cowtrace run -o ../$name.html job.php");
}
page('report', projectReport());
browse(<<<'JS'
    await you.open('first.html');
    await you.click('.rows a', 'job.php:4');
    const link = await you.fragment();
    for (const name of ['first', 'moved', 'edited', 'fixed']) {
        await you.open(`${name}.html${link}`);
        await you.print(name, '.notice, .details > .source .chosen :is(.number, code)');
    }

    const where = (label) => you.print(label, 'nav [aria-current], .head [role="status"], .details h2, .trail code');
    await you.open('report.html');
    await you.search('index');
    await you.click('.rows a', 'admin');
    await you.click('nav a', 'Flame graph');
    await you.click('.box', 'import()');
    await where('now');
    for (const step of [-1, -1, -1, 1, 1, 1]) {
        await you.travel(step);
        await where(step < 0 ? 'back' : 'forward');
    }
    await you.open('report.html#view=constructor&sort=toString&site=%E0~..&zoom=1');
    await you.print('nonsense', 'nav [aria-current], .head [aria-pressed="true"], .head [role="status"]');
    JS);
?>
--EXPECT--
first: 4 | $b = $a; $b[] = 2;
moved: 8 | $b = $a; $b[] = 2;
edited: The link was to job.php:4, whose code is not the same here. This is the closest match. | 3 | $b = $a; $b[] = 22;
fixed: The link was to job.php:4, which is not in this report.
now: Flame graph | import()
back: Flame graph
back: Lines | 2 of 5 lines | admin/views/index.php:2 {main}
back: Lines | 2 of 5 lines | shop/views/index.php:2 {main}
forward: Lines | 2 of 5 lines | admin/views/index.php:2 {main}
forward: Flame graph
forward: Flame graph | import()
nonsense: Lines | 5 of 5 lines | Time
