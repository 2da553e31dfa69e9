--TEST--
The SARIF export fits the 2.1.0 schema, with paths relative to the project
--FILE--
<?php

require __DIR__ . '/../fix/reports.inc';
require __DIR__ . '/../command/hostile.inc';

saveHostileReport('hostile.json');
script('a.php', MERGE);
advise(['a.php', 2]);
rename('r.json', 'fixes.json');
save('none.json', reportOf());
save('outside.json', reportOf(['file' => '/usr/share/my café.php', 'needed' => true], ['file' => null, 'line' => null]));
prepare('cp $SAMPLE sample.json; for name in *.json; do cowtrace report $name -o ${name%.json}.sarif; done');
prepare('sed s/warning/loud/ sample.sarif >wrong.sarif; $TESTS/../../scripts/node-modules');
echo output('node $TESTS/../formats/validate-sarif.mjs *.sarif; grep -c artifactChanges fixes.sarif');

foreach ([...load('sample.sarif')['runs'][0]['results'], load('outside.sarif')['runs'][0]['results'][0]] as $result) {
    ['artifactLocation' => $file, 'region' => $region] = $result['locations'][0]['physicalLocation'];
    echo "{$result['level']} {$result['ruleId']} {$file['uri']}:{$region['startLine']}\n";
}
echo load('sample.sarif')['runs'][0]['results'][0]['message']['text'], "\n";
$hostile = load('hostile.sarif')['runs'][0]['results'][0]['message']['text'];
echo substr($hostile, strpos($hostile, ';'), 50), "\n";
?>
--EXPECT--
fixes.sarif: valid
hostile.sarif: valid
none.sarif: valid
outside.sarif: valid
sample.sarif: valid
wrong.sarif: .runs[0].results[0].level should be equal to one of the allowed values
1
warning property-write-back src/Stock.php:14
warning sort-shared vendor/acme/lists.php:9
note property-write-back file:///usr/share/my%20caf%C3%A9.php:14
7.1 MB in 201 copies of array $counts (ASSIGN_DIM). Also held by $this->counts. Write to $this->counts directly instead of taking it out into $counts and putting it back.
;a\x0Afn=b\x1B[31m\xC2\x9B\xE2\x80\xAE{{0}}[a] (b)
