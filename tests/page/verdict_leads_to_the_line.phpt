--TEST--
The page opens with the verdict, whose links lead to the line to change, for time and for memory
--FILE--
<?php

require __DIR__ . '/page.inc';

$report = projectReport();
page('report', $report);
foreach (['memory-limit', 'exception'] as $outcome) {
    page($outcome, array_replace_recursive($report, ['run' => ['outcome' => $outcome]]));
}
// One site takes nearly all the time, and the savings are too small for the verdict.
page('lopsided', array_replace_recursive($report, [
    'sites' => [1 => ['estimated_seconds' => 0.8]],
    'memory' => ['findings' => [['bytes' => 300 * KB], ['bytes' => 100 * KB]]],
]));
browse(<<<'JS'
    await you.open('report.html');
    await you.print('ending', '.ending');
    await you.print('figures', 'header .figures div');
    await you.print('links', '.reasons a');
    await you.click('header a', 'import.php:5');
    await you.print('site', '.details h2, .details .line.chosen');
    await you.click('header a', 'Cart.php:7 300');
    await you.print('site', '.details h2, .details .advice, .details > .source :is(.holder, .chosen)');
    await you.print('facts', '.details .facts dd');
    await you.print('holders', '.holders li');
    await you.print('callers', '.caller summary');
    await you.click('header a', 'save 3.0 MB');
    await you.print('finding', '.finding.chosen :is(h3, .advice, .line.chosen)');
    console.log('in view:', await (await you.find('.finding.chosen .line.chosen')).isIntersectingViewport());

    for (const name of ['memory-limit', 'exception']) {
        await you.open(`${name}.html`);
        await you.print(await you.page.title(), '.verdict.bad .ending, nav [aria-current]');
    }
    await you.open('memory-limit.html');
    await you.click('header a', 'made 6.0 MB');
    await you.print('made most', '.details:focus .line.chosen');

    await you.open('lopsided.html');
    await you.print('links', '.reasons :is(a, summary)');
    await you.click('header .figures a', '400.0 KB');
    await you.print('small saving', '.finding.chosen .line.chosen');
    JS);
?>
--EXPECT--
ending: nothing
figures: CPU time 1.0 s | Copies 400 ms 40% | Results of built-ins 100 ms 10% | Cycle collector 10 ms 1% | Peak memory 10.0 MB 50% of the limit | Could be saved 4.0 MB 40%
links: src/Cart.php:7 300 ms | src/import.php:5 100 ms | shop/views/index.php:2 30 ms | src/import.php:6 save 3.0 MB | src/Cart.php:7 save 1.0 MB
site: src/import.php:5 import() | 5 $text = substr_replace($text, '', 0, 1); 100 ms
site: src/Cart.php:7 Cart::add() | What to change Write to $this->items directly. | 6 $items = $this->items; holder | 7 $items[] = $item; 300 ms
facts: Property taken out and put back (property-write-back) | array $items | assigning to an element (ASSIGN_DIM) | Write to a shared value | Ten times the data would cost about a hundred times as much.
holders: $this->items property, in Cart::add(), at src/Cart.php:6 6 $items = $this->items;
callers: 300 ms · 32.0 MB · 200× import() src/import.php:4
finding: 3.0 MB Equal values that could share storage | What to change Make it once, before the loop. | 6 $own['nested'] = true; 3.0 MB
in view: true
cowtrace: Ran out of memory · app.php: Ran out of memory | Memory 2
cowtrace: Ended early · app.php: Ended early | Lines
made most: 6 $own['nested'] = true; 6.0 MB
links: src/Cart.php:7 800 ms | src/import.php:5 100 ms | 2 more
small saving: 6 $own['nested'] = true; 300.0 KB
