--TEST--
The flame graph has three weights, search, a zoom that survives a resize, and marks a cut stack
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', projectReport());
browse(<<<'JS'
    const width = async (name) => (await (await you.find('.box', name)).boundingBox()).width;
    const share = async (name) => `${Math.round(100 * await width(name) / await width('all copies'))}%`;
    await you.open('report.html');
    await you.click('nav a', 'Flame graph');
    await you.print('boxes', '.box');
    // 300 of 500 ms, 32 of 128 MB, 200 of 5,630 copies
    for (const weight of ['Bytes', 'Count', 'Time']) {
        await you.click('button', weight);
        console.log(weight, await share('Cart::add()'));
    }
    await you.print('cut', '.box.cut');

    await you.click('.box', 'import()');
    await you.print('zoomed', '.box.line');
    await you.print('lines under it', '.where b');
    await you.page.setViewport({ width: 700, height: 800 });
    await you.settle();
    console.log('resized:', await share('import()'), await width('import()') < 700);
    await you.click('.trail a', 'Zoom out');
    await you.print('out', '.trail code');
    await you.click('.trail a', 'Show all');
    console.log('all:', await share('import()'));

    await you.search('largest');
    await you.print('found', '.matches [role="status"], .box.found');
    await you.click('.box', 'import.php:5');
    await you.print('opened', '.list [aria-current] .where, .details h2');
    await you.click('a', 'Show in the flame graph');
    await you.print('and back', '.box.found');
    JS);
?>
--EXPECT--
boxes: all copies, 500 ms | {main} in app.php, 420 ms | import(), 420 ms | Cart::add(), 300 ms | Cart.php:7 $items, 300 ms | import.php:5 $text, 100 ms | largest(), 20 ms | lists.php:2 $numbers, 20 ms | {main} in admin/views/index.php, 50 ms | index.php:2 $menu, 50 ms | [callers cut at stack_depth], 30 ms | {main} in shop/views/index.php, 30 ms | index.php:2 $title, 30 ms
Bytes 25%
Count 4%
Time 60%
cut: [callers cut at stack_depth], 30 ms
zoomed: Cart.php:7 $items, 300 ms | import.php:5 $text, 100 ms | lists.php:2 $numbers, 20 ms
lines under it: src/Cart.php:7 | src/import.php:5 | acme/lists.php:2
resized: 100% true
out: {main} in app.php
all: 84%
found: 1 box matches | largest(), 20 ms
opened: src/import.php:5 import()
and back: import.php:5 $text, 100 ms
