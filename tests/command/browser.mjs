// Opens a page in headless Chromium with no network, and prints any error or request that it makes.

import { execSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export async function visit(file, inspect, options = {}) {
    const executablePath = execSync('command -v chromium').toString().trim();
    const browser = await chromium.launch({ executablePath });
    try {
        const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 }, ...options });
        const url = pathToFileURL(file).href;
        page.on('pageerror', (error) => console.log('error:', error.message));
        page.on('console', (message) => console.log('console:', message.text()));
        page.on('request', (request) => request.url() === url || console.log('request:', request.url()));
        await page.goto(url);
        await inspect(page);
    } finally {
        await browser.close();
    }
}
