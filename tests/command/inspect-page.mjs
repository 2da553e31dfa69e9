// Prints whether any of a page's text has become markup, and whether it fits a phone's screen.

import { visit } from './browser.mjs';

for (const file of process.argv.slice(2)) {
    await visit(file, async (page) => {
        console.log(file, await page.evaluate(() => JSON.stringify({
            titleKept: document.title.startsWith('cowtrace: '),
            scripts: document.scripts.length,
            images: document.images.length,
            shownAsText: document.body.innerText.includes('<img src=x>'),
            boxes: document.querySelectorAll('#flame g').length > 0,
            fits: document.documentElement.scrollWidth <= innerWidth,
            licence: document.getElementById('licences').content.textContent.includes('Apache License'),
        })));
    }, { viewport: { width: 400, height: 800 } });
}
