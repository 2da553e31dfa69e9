--TEST--
All of 3,000 sites in one file can be found, and the page grows in step with their number
--FILE--
<?php

require __DIR__ . '/page.inc';

foreach ([300, 3000] as $sites) {
    $lines = array_map(fn (int $n): string => "function f$n(\$a) { \$a[] = 1; } f$n(\$x);", range(1, $sites));
    script("long$sites.php", "\$x = range(1, 100);\n" . implode("\n", $lines));
    prepare("cowtrace run --no-memory -o $sites.html long$sites.php");
}
echo 'at most ten times the size: ', var_export(filesize('3000.html') <= 10 * filesize('300.html')), "\n";
browse(<<<'JS'
    const rows = async (label) => console.log(label, (await you.texts('.rows a')).length, ...await you.texts('.head > span'));
    await you.open('3000.html');
    await rows('at first');
    await you.click('.more');
    await rows('more');
    await you.search('f2999()');
    await you.print('found', '.where code, .details > .source .chosen code');
    await you.open(`3000.html#view=flame&find=f2999()`);
    await you.click('.matches a');
    await you.print('in the graph', '.trail code');
    JS);
?>
--EXPECT--
at most ten times the size: true
at first 100 3000 of 3000 lines
more 200 3000 of 3000 lines
found: f2999() | function f2999($a) { $a[] = 1; } f2999($x);
in the graph: f2999()
