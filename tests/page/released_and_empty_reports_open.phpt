--TEST--
A report of the released format opens with what it lacks as "not measured", and so does an empty one
--FILE--
<?php

require __DIR__ . '/page.inc';

script('empty.php', '');
prepare('cowtrace report $SAMPLE --source $SHOP -o old.html; cowtrace run --no-memory -o empty.html empty.php');
browse(<<<'JS'
    await you.open('old.html');
    await you.print('figures', 'header .figures div');
    await you.print('list', '.where');
    await you.print('site', '.details :is(.figures div, .chosen code, .source .hint, summary)');
    await you.click('nav a', 'Flame graph');
    await you.click('button', 'Bytes');
    await you.print('graph', '.box.line');
    await you.click('nav a', 'Memory');
    await you.print('memory', '.empty');
    await you.click('nav a', 'Run');
    await you.print('notes', '.notes li');
    console.log('not measured:', (await you.texts('.facts dd')).filter((text) => text === 'not measured').length);

    for (const view of ['lines', 'flame']) {
        await you.open(`empty.html#view=${view}`);
        await you.print(view, '.empty');
    }
    JS);
?>
--EXPECT--
figures: CPU time not measured | Copies, by a model 1 ms | Results of built-ins not measured | Cycle collector not measured | Peak memory not measured | Could be saved not measured
list: src/Stock.php:14 Stock::set() | acme/lists.php:9 largest()
site: Time, by a model 1 ms | Copied 7.1 MB | Count 201 | Largest 36.1 KB | Live at the peak not measured | $counts[$item] = $count; | The file as it is today. The report cannot tell whether it has changed. | 1 ms · 7.0 MB · 200× restock() app.php:13 | under 0.1 ms · 36.1 KB · 1× {main} app.php:24
graph: Stock.php:14 $counts, 7.0 MB | Stock.php:14 $counts, 36.1 KB | lists.php:9 $numbers, 24.1 KB
memory: Memory was not measured. cowtrace run measures it, and so does cowtrace.memory=1.
notes: The log of steps was full, so later statements are not in it.
not measured: 4
lines: No line was seen to copy.
flame: No copy was seen, so there is nothing to draw.
