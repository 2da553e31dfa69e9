// Uses the HTML report of the sample project as a reader would, and prints what is on the screen.

import { visit } from './browser.mjs';

await visit(process.argv[2], async (page) => {
    const print = async (selector) => {
        const texts = await page.locator(`${selector}:visible`).allInnerTexts();
        console.log(`${selector}:`, texts.map((text) => text.replace(/\s+/g, ' ').trim()).join(' | '));
    };
    const box = (name) => page.locator(`#flame g[name*="${name}"] rect`).first();
    const boxCount = async () => console.log('boxes:', await page.locator('#flame g').count());

    for (const selector of ['nav .place', 'article h2', '.advice p:not(.hint)', '.copy', '.holders code', 'summary']) {
        await print(selector);
    }

    console.log('-- the second site');
    await page.locator('nav a').nth(1).click();
    await print('article h2');

    console.log('-- its share of the flame graph');
    for (const weight of ['By bytes', 'By count']) {
        await page.getByRole('button', { name: weight }).click();
        const width = async (name) => Number(await page.locator(`#flame g[name="${name}"]`).getAttribute('width'));
        console.log(weight, `${(100 * await width('bestSeller()') / await width('all copies')).toFixed(2)}%`);
    }

    console.log('-- zooming, and opening a site from the graph');
    await boxCount();
    await box('restock').click();
    await boxCount();
    await box('src/Stock.php:14').click();
    await print('article h2');
});
