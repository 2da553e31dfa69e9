--TEST--
Source is never cut off, loses its shared indentation, and is not shown once it has changed
--FILE--
<?php

require __DIR__ . '/page.inc';

$indent = str_repeat("\t", 12);
$long = '$b[] = "' . str_repeat('abcdefghij', 150) . '"; // the end';
$code = "\$a = range(1, 1000);\n\n\n\n\n\n{$indent}if (\$a) {\n$indent\t\$b = \$a;\n$indent\t$long\n$indent}";
script('job.php', $code);
prepare('cowtrace run -o report.json job.php; cowtrace report report.json -o same.html');
script('job.php', "\n$code");
prepare('cowtrace report report.json -o changed.html; rm job.php; cowtrace report report.json -o missing.html');
browse(<<<'JS'
    for (const width of [1280, 390]) {
        await you.open('same.html', width);
        await you.click('.rows a');
        const [line] = await you.texts('.details > .source .chosen code');
        console.log(width, line.length, line.slice(-13), await you.page.$eval('.details > .source', (source) => {
            const left = (code) => code.firstElementChild.getBoundingClientRect().left - code.getBoundingClientRect().left;
            const [outer, inner] = [...source.querySelectorAll('code:has(span)')].map(left);
            return JSON.stringify({
                clipped: [source, ...source.querySelectorAll('div, code')].some((it) => it.scrollWidth > it.clientWidth),
                outer: Math.round(Math.abs(outer)),
                nested: inner > outer,
            });
        }));
    }
    for (const name of ['changed', 'missing']) {
        await you.open(`${name}.html`);
        await you.print(name, '.details > :is(.source, .notice, .hint)');
    }
    JS);
?>
--EXPECT--
1280 1521 "; // the end {"clipped":false,"outer":0,"nested":true}
390 1521 "; // the end {"clipped":false,"outer":0,"nested":true}
changed: This file has changed since the trace, so its lines are not shown: they may be other code now.
missing: The source was not found. If the project has moved, use --source.
