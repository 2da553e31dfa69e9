--TEST--
A narrow site is zoomed to, a search lists all its matches, the open site stays, and a dead link says so
--FILE--
<?php

require __DIR__ . '/page.inc';

$report = projectReport();
for ($n = 1; $n <= 120; $n++) {
    $place = at('modules/administration/reporting/' . ($n % 2 ? 'daily' : 'weekly') . "/small.php:$n small$n");
    $cost = ['count' => 1, 'bytes' => 64];
    $stacks = [['frames' => [array_push($report['frames'], $place) - 1, 2], 'seconds' => 1e-6] + $cost];
    $report['sites'][] = $place + $cost + ['estimated_seconds' => 1e-6, 'stacks' => $stacks] + $report['sites'][3];
}
$report['memory']['findings'][1] = at('admin/views/index.php:2 {main}') + $report['memory']['findings'][1];
$report['sites'][1]['remedy'] = [
    'id' => 'write-in-place', 'operands' => [], 'conditions' => ['a', 'b'], 'condition_texts' => ['nothing throws', '<b> is free'],
];
page('report', $report);
browse(<<<'JS'
    const count = async (label, selector) => console.log(`${label}:`, (await you.texts(selector)).length);
    await you.open('report.html#view=lines&worth=1&q=admin/views');
    await you.print('needed, with a finding', '.rows .flag');
    console.log(await you.page.$$eval('[aria-label="Folder"] option', (all) => all.map((it) => it.text).filter((it) => /ly/.test(it))));

    await you.open('report.html#view=lines');
    await you.print('conditions', '.advice b, .conditions li');
    console.log(await you.violations());
    await you.click('.more');
    console.log('after more:', await you.page.evaluate(() => document.activeElement.matches('.rows a')));
    await you.click('.rows a', 'small.php:7');
    const open = (label) => you.print(label, '.details h2 code');
    await you.search('Cart');
    await you.travel(-1);
    await open('after Back');
    await you.click('nav a', 'Memory');
    await you.click('nav a', 'Lines');
    await open('after another view');

    await you.click('a', 'Show in the flame graph');
    await count('marked', '.box.found');
    await you.click('a, button', 'Show all');
    console.log('after all:', await you.page.evaluate(() => document.activeElement.className));
    await you.search('small.php:1');
    await you.print('headings', '.matches th');
    await count('matches', '.matches tbody tr');

    for (const link of ['view=lines&site=gone', 'view=lines&folder=gone/', 'view=flame&zoom=gone']) {
        await you.open(`report.html#${link}`);
        await you.print(link, '.notice');
    }
    JS);
?>
--EXPECT--
needed, with a finding: needed | memory to save
[
  'daily/ in modules/administration/reporting/',
  'weekly/ in modules/administration/reporting/'
]
conditions: What to change, if its conditions hold | nothing throws | <b> is free
[]
after more: true
after Back: small7()
after another view: small7()
marked: 1
after all: boxes
headings: Box | Under | Time
matches: 32
view=lines&site=gone: The link was to gone, which is not in this report.
view=lines&folder=gone/: The link was to the folder gone/, which has no line in this report.
view=flame&zoom=gone: The link was to a box that is not in this picture.
