--TEST--
A site with a mechanical remedy shows its patch, as text that fits a phone
--FILE--
<?php

require __DIR__ . '/page.inc';

script('job.php', <<<'PHP'
    function grow(array $rows) {
        for ($i = 0; $i < 300; $i++) {
            $rows = array_merge($rows, ['<img src=x>']);
        }
    }
    grow(range(1, 1000));
    PHP);
prepare('cowtrace run -o job.html job.php');
browse(<<<'JS'
    await you.open('job.html', 320);
    await you.click('.rows a');
    console.log((await you.texts('.patch :is(.removed, .added)')).map((line) => line.replace(/\s+/g, ' ').trim()).join('\n'));
    console.log(await you.page.$eval('.patch', (patch) => patch.scrollWidth <= patch.clientWidth));
    JS);
?>
--EXPECT--
- $rows = array_merge($rows, ['<img src=x>']);
+ $rows[] = '<img src=x>';
true
