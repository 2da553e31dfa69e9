--TEST--
A report that each release saved opens whole, and merges and compares with one of today
--FILE--
<?php

require __DIR__ . '/command.inc';

prepare('cowtrace run --output today.json $SHOP/app.php >/dev/null 2>&1');
foreach (['format-1.json', 'format-1-second-release.json'] as $name) {
    $saved = load(__DIR__ . "/$name");
    foreach (['json', 'html', 'callgrind', 'folded', 'sarif'] as $format) {
        prepare("cowtrace report \$TESTS/$name --output report.$format");
    }
    prepare("cowtrace merge \$TESTS/$name today.json -o sum.json");
    prepare("cowtrace diff \$TESTS/$name today.json >changes.txt");
    echo $name, ': ', json_encode([
        'same' => load('report.json') === $saved,
        'advice' => str_contains(output("cowtrace report --top 9 \$TESTS/$name"), $saved['sites'][0]['advice']),
        'sum' => load('sum.json')['totals']['copies'] === $saved['totals']['copies'] + load('today.json')['totals']['copies'],
    ]), "\n";
}
?>
--EXPECT--
format-1.json: {"same":true,"advice":true,"sum":true}
format-1-second-release.json: {"same":true,"advice":true,"sum":true}
