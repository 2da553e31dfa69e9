--TEST--
Names and source stay text in every view, and the page asks the network for nothing
--FILE--
<?php

require __DIR__ . '/page.inc';
require __DIR__ . '/../command/hostile.inc';

$report = projectReport();
array_walk_recursive($report, function (mixed &$value, int|string $key): void {
    $names = ['function', 'variable', 'name', 'advice', 'via', 'cause', 'kind', 'type', 'file', 'script'];
    $value = is_string($value) && in_array($key, $names, true) ? $value . HOSTILE . '<!--<script>' : $value;
});
$report['run']['label'] = $report['coverage']['notes'][] = HOSTILE;
page('names', $report);
script('source.php', '$a = $b = range(1, 1000); $b[0] = "</table><img src=x><script>alert(1)</script>";');
prepare('cowtrace run -o source.html source.php');
browse(<<<'JS'
    for (const address of ['names.html', 'names.html#view=flame', 'names.html#view=memory', 'names.html#view=run', 'source.html']) {
        await you.open(address, address === 'source.html' ? 1280 : 390);
        console.log(address, await you.page.evaluate(() => JSON.stringify({
            title: document.title.startsWith('cowtrace: '),
            markup: document.images.length + document.scripts.length - 2,
            text: document.querySelector('main').innerText.includes('<img src=x>'),
            controls: /[\x1b\x9b\u202e]/.test(document.body.innerText),
            fits: document.documentElement.scrollWidth <= innerWidth,
        })));
    }
    console.log(await you.page.$eval('#licences', (it) => it.content.textContent.match(/(?<=^==== )\S+/gm).join()));
    JS);
?>
--EXPECT--
names.html {"title":true,"markup":0,"text":true,"controls":false,"fits":true}
names.html#view=flame {"title":true,"markup":0,"text":true,"controls":false,"fits":true}
names.html#view=memory {"title":true,"markup":0,"text":true,"controls":false,"fits":true}
names.html#view=run {"title":true,"markup":0,"text":true,"controls":false,"fits":true}
source.html {"title":true,"markup":0,"text":true,"controls":false,"fits":true}
d3-hierarchy,preact,prismjs
