--TEST--
The list and both pictures can be used from the keyboard
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', projectReport());
browse(<<<'JS'
    const tabTo = async (selector) => {
        let tabs = 0;
        while (tabs < 30 && await you.page.$(`${selector}:focus`) === null) {
            await you.press('Tab');
            tabs++;
        }
        return tabs;
    };
    const cursor = (label) => you.print(label, '.boxes:focus [aria-selected="true"]');
    await you.open('report.html');
    await you.press('/');
    await you.page.keyboard.type('views/');
    await tabTo('.rows a');
    await you.press('ArrowDown', 'Enter');
    await you.print('opened', '.details h2');
    await you.press('Tab');
    console.log('one Tab leaves the list:', await you.page.$('.rows :focus') === null);

    await you.open('report.html');
    let tabs = await tabTo('nav a:nth-child(2)');
    await you.press('Enter');
    tabs += await tabTo('.boxes');
    console.log('the graph is at most 15 Tabs away:', tabs <= 15);
    await cursor('entered');
    await you.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight');
    await cursor('down and right');
    await you.press('ArrowLeft', 'Enter');
    await you.print('zoomed', '.trail code');
    await you.press('Escape');
    await you.print('out', '.trail code');
    await you.press('Home', 'ArrowDown', 'Enter');
    await you.print('opened', '.details:focus h2');

    await you.open('report.html#view=memory');
    await tabTo('.boxes');
    await you.press('ArrowDown', 'ArrowDown');
    await cursor('treemap');
    await you.press('Enter');
    await you.print('opened', '.finding:focus h3');
    JS);
?>
--EXPECT--
opened: admin/views/index.php:2 {main}
one Tab leaves the list: true
the graph is at most 15 Tabs away: true
entered: all copies, 500 ms
down and right: import.php:5 $text, 100 ms
zoomed: Cart::add()
out: import()
opened: src/Cart.php:7 Cart::add()
treemap: 4.0 MB ->blocks, save 3.0 MB
opened: 3.0 MB Equal values that could share storage
