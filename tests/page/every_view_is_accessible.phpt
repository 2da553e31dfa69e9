--TEST--
Every view passes axe-core and fits the screen, at 1,280 and 390 px, light and dark
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', array_replace_recursive(projectReport(), ['run' => ['outcome' => 'exception']]), '--charge-caller vendor');
inBrowsers(<<<'JS'
    for (const [dark, width] of [[false, 1280], [true, 390]]) {
        await browse(async (you) => {
            const check = async (view) => {
                const fits = await you.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
                console.log(' ', view, fits ? 'fits' : 'overflows', ...await you.violations());
            };
            await you.open('report.html', width);
            console.log(width, await you.page.evaluate(() => getComputedStyle(document.body).backgroundColor));
            await check('list');
            await you.click('.rows a');
            await check('site');
            for (const view of ['Flame graph', 'Memory', 'Run']) {
                await you.click('nav a', view);
                await check(view);
            }
        }, { dark });
    }
    JS);
?>
--EXPECT--
1280 rgb(244, 245, 247)
  list fits
  site fits
  Flame graph fits
  Memory fits
  Run fits
390 rgb(17, 21, 27)
  list fits
  site fits
  Flame graph fits
  Memory fits
  Run fits
