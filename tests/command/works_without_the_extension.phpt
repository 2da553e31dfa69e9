--TEST--
Without the extension, all but text and HTML works, with exact figures and no new verdict
--FILE--
<?php

require __DIR__ . '/command.inc';

prepare('mkdir copy && cp -r $TESTS/../../{bin,lib} copy/');
putenv('COMMAND=' . getcwd() . '/copy/bin/cowtrace');
putenv('COWTRACE_EXTENSION=gone.so');
save('a.json', measuredReportOf([['count' => 1, 'bytes' => 2048]], [], ['verdict' => ['growth']]));
save('b.json', measuredReportOf([['count' => 2, 'bytes' => 4096]]));

show('cowtrace merge a.json b.json -o - | grep -o \'"verdict":[a-z]*\'');
show('cowtrace check a.json --max-bytes 2K');
show('cowtrace check b.json --baseline a.json');
show('cowtrace diff a.json a.json | head -n 1');
show('for format in json callgrind folded sarif; do cowtrace report a.json --format $format | grep -c Stock.php; done');
show('cowtrace report a.json --format html');
?>
--EXPECT--
> cowtrace merge a.json b.json -o - | grep -o '"verdict":[a-z]*'
"verdict":null
> cowtrace check a.json --max-bytes 2K
OK: 2,048 bytes copied, within the budget of 2,048 bytes
cowtrace: growth
> cowtrace check b.json --baseline a.json
FAILED: 4,096 bytes copied, over the baseline's 2,048 bytes plus 5%

Grew:
  +2,048 bytes  2,048 bytes in 1 copy -> 4,096 bytes in 2 copies
    src/Stock.php:14  Stock::set()  array $counts (ASSIGN_DIM)
    Do less.
[status 1]
> cowtrace diff a.json a.json | head -n 1
cowtrace: 2,048 bytes in 1 copy before, 2,048 bytes in 1 copy after (+0 bytes); the peak stayed at 1,048,576 bytes
> for format in json callgrind folded sarif; do cowtrace report a.json --format $format | grep -c Stock.php; done
1
1
1
1
> cowtrace report a.json --format html
cowtrace: COWTRACE_EXTENSION: gone.so is not a file
[status 2]
