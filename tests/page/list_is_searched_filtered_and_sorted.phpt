--TEST--
The list is searched, filtered and sorted, and rows that --charge-caller moved are marked
--FILE--
<?php

require __DIR__ . '/page.inc';

page('report', projectReport());
page('charged', projectReport(), '--charge-caller vendor');
page('top', projectReport(), '--top 2 --sort count');
browse(<<<'JS'
    const list = (label) => you.print(label, '.where b');
    await you.open('report.html');
    await list('time');
    await you.print('causes', '.about');
    await you.print('then', 'li:has(.part) :is(.part, .where b)');
    for (const order of ['Bytes', 'Count', 'Live', 'Time']) {
        await you.click('.head button', order);
        await list(order);
    }
    for (const query of ['INDEX.php', 'cart::add', '$numbers', 'index -admin', 'no such thing']) {
        await you.search(query);
        await list(query);
    }
    await you.click('a', 'Show all lines');
    for (const [label, value] of [['Cause', 'sort-shared'], ['Kind', 'derived'], ['Folder', 'src/']]) {
        await you.choose(label, value);
        await list(value);
        await you.choose(label, '');
    }
    await you.click('input[type="checkbox"]');
    await list('worth changing');

    await you.open('charged.html');
    await you.print('moved', 'a:has(.moved) :is(.where, .moved)');
    await you.click('.moved');
    await you.print('both lines', '.details > .source .chosen code');

    await you.open('top.html');
    await you.print('top', '.where b, .list > .hint');
    JS);
?>
--EXPECT--
time: src/Cart.php:7 | src/import.php:5 | shop/views/index.php:2 | acme/lists.php:2 | admin/views/index.php:2
causes: Property taken out and put back $items | Front cut off a string $text | Write to a shared value $title | Shared array sorted $numbers | First write to a literal $menu
then: No time to gain: these lines need what they make | admin/views/index.php:2
Bytes: acme/lists.php:2 | src/Cart.php:7 | src/import.php:5 | admin/views/index.php:2 | shop/views/index.php:2
Count: admin/views/index.php:2 | src/import.php:5 | src/Cart.php:7 | shop/views/index.php:2 | acme/lists.php:2
Live: admin/views/index.php:2 | acme/lists.php:2 | src/Cart.php:7 | src/import.php:5 | shop/views/index.php:2
Time: src/Cart.php:7 | src/import.php:5 | shop/views/index.php:2 | acme/lists.php:2 | admin/views/index.php:2
INDEX.php: shop/views/index.php:2 | admin/views/index.php:2
cart::add: src/Cart.php:7
$numbers: acme/lists.php:2
index -admin: shop/views/index.php:2
no such thing: nothing
sort-shared: acme/lists.php:2
derived: src/import.php:5
src/: src/Cart.php:7 | src/import.php:5
worth changing: src/Cart.php:7 | src/import.php:5 | shop/views/index.php:2 | acme/lists.php:2
moved: src/import.php:6 import() memory to save | from acme/lists.php:2 largest()
both lines: $own['nested'] = true; | function largest(array $numbers) { rsort($numbers); }
top: views/index.php:2 | src/import.php:5 | Left out by --top: 3
