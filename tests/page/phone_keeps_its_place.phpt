--TEST--
At 320 px every view fits, with labels, processes and the user's own lines, and links keep their place
--FILE--
<?php

require __DIR__ . '/page.inc';

$report = projectReport();
$costs = ['cpu_seconds' => 0.5, 'peak_bytes' => 10 * MB, 'copies' => 7, 'bytes' => MB];
$process = ['script' => getcwd() . '/app.php', 'outcome' => 'exit'] + $costs;
$report['processes'] = [['parent' => null] + $process, ['parent' => 0] + $process];
$label = ['requests' => 1, 'avoidable_seconds' => 0.25] + $costs;
$report['labels'] = [['label' => 'GET /'] + $label, ['label' => 'GET /<b>', 'requests' => 2] + $label];
page('report', $report);
browse(<<<'JS'
    const inView = async (label, selector) => console.log(label, await (await you.find(selector)).evaluate((it) => {
        const { top } = it.getBoundingClientRect();
        return top >= 0 && top < innerHeight ? 'is in view' : `is at ${top}`;
    }));
    const check = async (view) => {
        const fits = await you.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth
            && [...document.querySelectorAll('nav a')].every((it) => it.getBoundingClientRect().right <= innerWidth));
        console.log(view, fits ? 'fits' : 'overflows', ...await you.violations());
    };
    await you.open('report.html', 320);
    await you.page.setViewport({ width: 320, height: 480 });
    await you.click('header a', 'Cart.php');
    await inView('the site', '.details h2');
    await you.click('.back');
    await you.click('.rows a', 'lists.php');
    await you.print('own', '.own > div');
    await check('site');
    await you.click('.back');
    await inView('its row', '.rows a:focus');
    await you.print('focus', '.rows a:focus .yours');
    await you.click('header a', 'import.php:6');
    await inView('the finding', '.finding');
    for (const view of ['Processes', 'Labels']) {
        await you.click('nav a', view);
        await you.print(view, 'tbody tr');
        await check(view);
    }
    await you.click('th button', 'Requests');
    await you.print('by requests', 'tbody th');
    JS);
?>
--EXPECT--
the site is in view
own: 100% src/import.php:6 import() 6 $own['nested'] = true;
site fits
its row is in view
focus: from your src/import.php:6 (100%)
the finding is in view
Processes: #1 app.php 500 ms 50% 7 1.0 MB 10.0 MB called exit() | #2 app.php 500 ms 50% 7 1.0 MB 10.0 MB #1 called exit()
Processes fits
Labels: GET / 1 500 ms 50% 500 ms 250 ms 50% 7 1.0 MB 10.0 MB | GET /<b> 2 500 ms 50% 250 ms 250 ms 50% 7 1.0 MB 10.0 MB
Labels fits
by requests: GET /<b> | GET /
