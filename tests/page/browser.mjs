// Opens pages from file:// in the headless browser that $BROWSER names, and prints any error or
// request that they make. A scene gets a reader, who uses the page and prints what is on the screen.

import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const require = createRequire(new URL('../../lib/assets/package.json', import.meta.url));
const onPath = (name) => execFileSync('sh', ['-c', `command -v ${name}`]).toString().trim();

// Neither browser may look up a host, for the page or for itself.
const BROWSERS = {
    chromium: (dark) => ({
        executablePath: onPath('chromium'),
        pipe: true,
        args: [
            '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
            '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND',
            `--blink-settings=preferredColorScheme=${dark ? 0 : 1}`,
            ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
        ],
    }),
    firefox: (dark) => ({
        browser: 'firefox',
        executablePath: onPath('firefox-esr'),
        extraPrefsFirefox: {
            'network.dns.disabled': true,
            'network.trr.mode': 5,
            'network.captive-portal-service.enabled': false,
            'network.connectivity-service.enabled': false,
            'layout.css.prefers-color-scheme.content-override': dark ? 0 : 1,
        },
    }),
};

class Reader {
    constructor(page) {
        this.page = page;
    }

    /** `address` is a file, with or without a fragment. */
    async open(address, width = 1280) {
        const [file, fragment] = address.split('#');
        await this.page.goto('about:blank');
        await this.page.setViewport({ width, height: 800 });
        await this.page.goto(pathToFileURL(file).href + (fragment ? `#${fragment}` : ''));
        await this.page.waitForSelector('nav');
        await this.settle();
    }

    /** Waits until the page has drawn what the last action asked for. */
    settle() {
        return this.page.evaluate(async () => {
            for (const wait of [setTimeout, requestAnimationFrame, requestAnimationFrame, setTimeout]) {
                await new Promise((resolve) => wait(resolve));
            }
        });
    }

    /** The first visible element that fits a selector and has the text, in itself or in its label. */
    async find(selector, text = '') {
        const found = await this.page.evaluateHandle((css, words) => [...document.querySelectorAll(css)].find(
            (it) => it.checkVisibility() && `${it.ariaLabel} ${it.textContent}`.includes(words),
        ), selector, text);
        return found.asElement() ?? Promise.reject(new Error(`no ${selector} has "${text}"`));
    }

    /** Clicks near the top left corner, which no inner box of a treemap covers. */
    async click(selector, text) {
        await (await this.find(selector, text)).click({ offset: { x: 5, y: 5 } });
        await this.settle();
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.settle();
        }
    }

    async search(text) {
        await (await this.find('input[type="search"]')).evaluate((input) => [input.focus(), input.select()].length);
        await this.press('Backspace');
        await this.page.keyboard.type(text);
        await this.settle();
    }

    async choose(label, value) {
        await this.page.select(`select[aria-label="${label}"]`, value);
        await this.settle();
    }

    /** Goes back (-1) or forward (1). */
    async travel(steps) {
        await this.page.evaluate((delta) => new Promise((resolve) => {
            addEventListener('hashchange', () => resolve(), { once: true });
            history.go(delta);
        }), steps);
        await this.settle();
    }

    fragment() {
        return this.page.evaluate(() => location.hash);
    }

    /** What the visible elements say: a box of a picture by its label. */
    texts(selector) {
        return this.page.$$eval(selector, (all) => all.filter((it) => it.checkVisibility()).map(
            (it) => (it.role === 'treeitem' ? it.ariaLabel : it.innerText).replace(/\s+/g, ' ').trim(),
        ));
    }

    async print(label, selector) {
        console.log(`${label}:`, (await this.texts(selector)).join(' | ') || 'nothing');
    }

    /** What axe-core has against the page as it is now. */
    async violations() {
        await this.page.evaluate(require('axe-core').source);
        const results = await this.page.evaluate(async () => JSON.stringify((await axe.run()).violations));
        return JSON.parse(results).map(({ id, nodes }) => `${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`);
    }
}

export async function browse(scene, { dark = false } = {}) {
    const options = BROWSERS[process.env.BROWSER ?? 'chromium'](dark);
    const browser = await require('puppeteer-core').launch({ ...options, timeout: 120_000 });
    try {
        const page = await browser.newPage();
        page.setDefaultTimeout(120_000);
        page.on('pageerror', (error) => console.log('error:', error.message));
        page.on('console', (message) => console.log('console:', message.text()));
        // Firefox draws its own form controls with a font from a data: address.
        const isOwn = (request) => request.isNavigationRequest() || request.url().startsWith('data:');
        page.on('request', (request) => isOwn(request) || console.log('request:', request.url()));
        await scene(new Reader(page));
    } finally {
        await browser.close();
    }
}
