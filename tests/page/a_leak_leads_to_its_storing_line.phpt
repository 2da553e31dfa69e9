--TEST--
The page opens on a leak, charts it, and leads to its line; a treemap box leads to its own
--FILE--
<?php

require __DIR__ . '/page.inc';

$report = projectReport();
$memory = &$report['memory'];
$memory['timeline'] = array_map(
    fn (int $step): array => ['cpu_seconds' => $step / 10, 'low' => max(0, $step - 1) * MB, 'high' => $step * MB],
    range(0, 10)
);
$memory['history'] = ['cpu_seconds' => [0.5, 1], 'paths' => [['path' => 'Import->blocks', 'bytes' => [MB, 4 * MB]]]];
$memory['findings'] = [[
    'kind' => 'leak', 'bytes' => 4 * MB, 'count' => 100, 'retainer' => null, 'path' => 'Import->blocks',
    'kept_by' => '$import->blocks', 'cause' => 'It was seen.', 'advice' => 'Cap it.', 'limit_seconds' => 2.5,
    'stored_at' => at('src/Cart.php:7 Cart::add') + ['stacks' => [['frames' => [0, 1, 2], 'bytes' => 4 * MB]]],
] + at('src/import.php:6 import')];
// Two siblings with one name.
$memory['retainers'][1] = ['made_at' => at('src/import.php:6 import')] + $memory['retainers'][1];
$memory['retainers'][2] = ['name' => '$import->blocks', 'made_at' => at('src/Cart.php:7 Cart::add')] + $memory['retainers'][2];
page('report', $report);
browse(<<<'JS'
    await you.open('report.html');
    await you.print('opens on', 'nav [aria-current], .card h2');
    await you.print('chart', '.series li');
    console.log('violations:', (await you.violations()).join() || 'none');
    await you.click('header a', 'leaks 4.0 MB');
    await you.print('leak', '.finding.chosen :is(h3, .cause, .hint:not(.source *), .line.chosen)');

    const box = await you.find('.box', '2.0 MB ->blocks');
    await you.page.$eval('.caption', (it) => it.scrollIntoView({ block: 'end' }));
    await box.hover();
    await you.page.waitForFunction(() => document.querySelector('.caption a')?.textContent.includes('Cart.php'));
    const link = await (await you.find('.caption a')).boundingBox();
    await you.page.mouse.move(link.x + 5, link.y + 5);
    await you.page.mouse.click(link.x + 5, link.y + 5);
    await you.settle();
    await you.print('by the caption', '.details h2');
    await you.click('.box', '4.0 MB ->blocks');
    await you.print('by the box', '.details h2');
    JS);
?>
--EXPECT--
opens on: Memory 1 | Memory over time | What leaks, and what could be saved | The peak of 10.0 MB at app.php:4
chart: Import->blocks up to 4.0 MB
violations: none
leak: 4.0 MB A leak | 40% of the peak · kept by $import->blocks | It was seen. | At this rate memory_limit is reached after 2.5 s more of CPU time. | Stored at src/Cart.php:7 | 7 $items[] = $item; 4.0 MB | Called from src/import.php:4 | 4 $cart->add($row); | Most of it is made at src/import.php:6 | 6 $own['nested'] = true;
by the caption: src/Cart.php:7 Cart::add()
by the box: src/import.php:6 import()
