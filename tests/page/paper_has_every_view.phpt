--TEST--
On paper the page has the verdict and every view, in light colours and with no controls
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', projectReport());
inBrowsers(<<<'JS'
    import { execSync } from 'node:child_process';

    await browse(async (you) => {
        await you.open('report.html');
        // Without units, Puppeteer asks Firefox for a sheet of 8.5 by 11 cm.
        await you.page.pdf({ path: 'report.pdf', width: '210mm', height: '297mm' });
        const text = execSync('pdftotext report.pdf -').toString().replace(/\s+/g, '');
        const parts = ['$items[] = $item;', 'Shared array sorted', 'all copies', 'compiled code', 'Make ->parent weak.', 'Any cause'];
        for (const part of parts) {
            console.log(part, text.includes(part.replace(/\s+/g, '')));
        }
        const pixels = execSync('pdftoppm -gray -r 20 -l 1 report.pdf');
        console.log('light:', pixels.reduce((sum, grey) => sum + grey) / pixels.length > 200);
    }, { dark: true });
    JS);
?>
--EXPECT--
$items[] = $item; true
Shared array sorted true
all copies true
compiled code true
Make ->parent weak. true
Any cause false
light: true
