--TEST--
Names and source stay text in the HTML report, and an empty report opens too
--FILE--
<?php

require __DIR__ . '/command.inc';
require __DIR__ . '/hostile.inc';

saveHostileReport('hostile.json');
script('source.php', '$a = $b = range(1, 1000); $b[0] = "</table><img src=x><script>alert(1)</script>";');
script('empty.php', '');
prepare('cowtrace report hostile.json -o names.html; cowtrace run -o source.html source.php; cowtrace run -o empty.html empty.php');
prepare('$TESTS/../../scripts/node-modules');
echo output('node $TESTS/inspect-page.mjs names.html source.html empty.html');
?>
--EXPECT--
names.html {"titleKept":true,"scripts":2,"images":0,"shownAsText":true,"boxes":true,"fits":true,"licence":true}
source.html {"titleKept":true,"scripts":2,"images":0,"shownAsText":true,"boxes":true,"fits":true,"licence":true}
empty.html {"titleKept":true,"scripts":2,"images":0,"shownAsText":false,"boxes":false,"fits":true,"licence":true}
