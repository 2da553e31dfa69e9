--TEST--
A saved report of format 1 opens whole in every format
--FILE--
<?php

require __DIR__ . '/command.inc';

var_dump(output('cowtrace report $SAMPLE') === cowtrace_summary(load(getenv('SAMPLE'))));
show('cowtrace report $SAMPLE --source $SHOP | grep "php:[0-9]*  "');
foreach (['json', 'html', 'callgrind', 'folded', 'sarif'] as $format) {
    prepare("cowtrace report \$SAMPLE --output report.$format");
    $text = file_get_contents("report.$format");
    echo "$format names ", (int) str_contains($text, 'src/Stock.php') + (int) str_contains($text, 'acme/lists.php'), " of 2 files\n";
}
var_dump(load('report.json') === load(getenv('SAMPLE')));
?>
--EXPECT--
bool(true)
> cowtrace report $SAMPLE --source $SHOP | grep "php:[0-9]*  "
   src/Stock.php:14  Stock::set()  $counts[$item] = $count;
   vendor/acme/lists.php:9  Acme\largest()  rsort($numbers);
   66% from your app.php:19  bestSeller()  return Acme\largest($sales);
   33% from your app.php:28  echo Acme\largest($sales), "\n";
json names 2 of 2 files
html names 2 of 2 files
callgrind names 2 of 2 files
folded names 2 of 2 files
sarif names 2 of 2 files
bool(true)
