--TEST--
The HTML report shows the largest copy and its fix, and works offline in Chromium
--FILE--
<?php

require __DIR__ . '/command.inc';

prepare('$TESTS/../../scripts/node-modules; cowtrace report $SAMPLE --source $SHOP -o report.html');
echo output('node $TESTS/use-page.mjs report.html');
?>
--EXPECT--
nav .place: Stock.php:14 Stock::set() | lists.php:9 Acme\largest()
article h2: 1. src/Stock.php:14
.advice p:not(.hint): Write to $this->counts directly instead of taking it out into $counts and putting it back.
.copy: 7.1 MB 14 $counts[$item] = $count;
.holders code: $this->counts
summary: 7.0 MB in 200 copies restock() app.php:13 | 36.1 KB in 1 copy {main} app.php:24
-- the second site
article h2: 2. vendor/acme/lists.php:9
-- its share of the flame graph
By bytes 0.33%
By count 0.98%
-- zooming, and opening a site from the graph
boxes: 12
boxes: 5
article h2: 1. src/Stock.php:14
