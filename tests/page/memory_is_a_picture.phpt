--TEST--
The treemap shows who keeps the memory and what could be saved, and leads to the source
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', projectReport());
browse(<<<'JS'
    const area = async (selector, name) => {
        const { width, height } = await (await you.find(selector, name)).boundingBox();
        return width * height;
    };
    await you.open('report.html#view=memory');
    await you.print('boxes', '.box');
    console.log('6 of 10 MB:', (await area('.box', '6.0 MB $import') / await area('.box', 'all memory')).toFixed(1));
    await you.print('hatched', '.box:has(.hatch)');
    await you.print('savings', '.saving, .caption a');
    const hatch = await area('.box[aria-label*="->blocks"] .hatch');
    console.log('3 of 4 MB:', (hatch / await area('.box', '->blocks')).toFixed(1));
    await you.click('.box', '6.0 MB $import');
    await you.print('zoomed', '.box');
    await you.click('.box', '->blocks');
    await you.print('finding', '.finding.chosen :is(h3, .hint:has(a), .line.chosen)');

    await you.click('button', 'Who allocated it');
    await you.print('allocated', '.box');
    await you.click('.box', 'Cart.php:7');
    await you.print('line', '.details :is(h2, .figures, .onward)');
    await you.click('.details .onward a');
    await you.click('.details a', '1.0 MB of memory could be saved here');
    await you.print('from its site', '.finding.chosen h3');
    JS);
?>
--EXPECT--
boxes: 10.0 MB all memory, save 4.0 MB | 6.0 MB $import, save 3.0 MB | 4.0 MB ->blocks, save 3.0 MB | 2.0 MB ->names | 2.0 MB compiled code | 1.0 MB garbage, save 1.0 MB | 1.0 MB unexplained
6 of 10 MB: 0.6
hatched: 4.0 MB ->blocks, save 3.0 MB | 1.0 MB garbage, save 1.0 MB
savings: save 3.0 MB | save 1.0 MB | src/import.php:6 save 3.0 MB | src/Cart.php:7 save 1.0 MB
3 of 4 MB: 0.7
zoomed: 6.0 MB $import, save 3.0 MB | 4.0 MB ->blocks, save 3.0 MB | 2.0 MB ->names
finding: 3.0 MB Equal values that could share storage | 30% of the peak · kept by $import->blocks | 6 $own['nested'] = true; 3.0 MB
allocated: all memory, 10.0 MB | {main} in app.php, 7.0 MB | import(), 7.0 MB | import.php:6, 6.0 MB | Cart::add(), 1.0 MB | Cart.php:7, 1.0 MB | [no line], 3.0 MB
line: src/Cart.php:7 Cart::add() | Live at the peak 1.0 MB 10% of it Blocks 100 | This line takes 300 ms: Property taken out and put back
from its site: 1.0 MB Garbage that a cycle keeps alive
