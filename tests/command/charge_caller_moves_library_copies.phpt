--TEST--
--charge-caller moves copies in a library to the lines that called it
--FILE--
<?php

require __DIR__ . '/command.inc';

listSites(getenv('SAMPLE'));
foreach (['vendor', './vendor/', '/srv/shop/vendor', 'vend', 'srv', '/srv'] as $folder) {
    echo "$folder:\n";
    prepare("cowtrace report \$SAMPLE --charge-caller $folder -o charged.json");
    listSites('charged.json');
    $report = load('charged.json');
    echo array_sum(array_column($report['sites'], 'bytes')) === $report['totals']['bytes'] ? '' : "bytes were lost\n";
}
show('cowtrace report $SAMPLE --charge-caller vendor --source $SHOP | grep -Eo "app.php:[0-9]+  .*|most of all in \S+ at \S+"');
show('cowtrace report $SAMPLE --root /srv --format folded | grep -o "at .*:14" | uniq');
?>
--EXPECT--
Stock.php:14 Stock::set ASSIGN_DIM x201
lists.php:9 Acme\largest rsort x3
vendor:
Stock.php:14 Stock::set ASSIGN_DIM x201
app.php:19 bestSeller rsort x2
app.php:28 {main} rsort x1
./vendor/:
Stock.php:14 Stock::set ASSIGN_DIM x201
app.php:19 bestSeller rsort x2
app.php:28 {main} rsort x1
/srv/shop/vendor:
Stock.php:14 Stock::set ASSIGN_DIM x201
app.php:19 bestSeller rsort x2
app.php:28 {main} rsort x1
vend:
Stock.php:14 Stock::set ASSIGN_DIM x201
lists.php:9 Acme\largest rsort x3
srv:
Stock.php:14 Stock::set ASSIGN_DIM x201
lists.php:9 Acme\largest rsort x3
/srv:
Stock.php:14 Stock::set ASSIGN_DIM x201
lists.php:9 Acme\largest rsort x3
> cowtrace report $SAMPLE --charge-caller vendor --source $SHOP | grep -Eo "app.php:[0-9]+  .*|most of all in \S+ at \S+"
app.php:19  bestSeller()  return Acme\largest($sales);
most of all in Acme\largest() at vendor/acme/lists.php:9.
app.php:28  echo Acme\largest($sales), "\n";
most of all in Acme\largest() at vendor/acme/lists.php:9.
> cowtrace report $SAMPLE --root /srv --format folded | grep -o "at .*:14" | uniq
at shop/src/Stock.php:14
