--TEST--
go tool pprof reads the export: totals, stacks and lines, for copies and for the heap
--FILE--
<?php

require __DIR__ . '/../command/command.inc';

require __DIR__ . '/../command/hostile.inc';

function top(string $options): void
{
    $text = output("go tool pprof -top -nodefraction=0 $options out.pb.gz");
    echo implode("\n", preg_replace(['/ +\S+%/', '/^ +/', '/ +/'], ['', '', ' '], preg_grep('/^(File|Time|Duration|Showing| +flat)/', explode("\n", $text), PREG_GREP_INVERT))), "\n";
}

prepare('cowtrace report $SAMPLE -o out.pb.gz');
top('-unit=B');
top('-sample_index=alloc_objects -lines');

$derived = ['function' => 'split', 'count' => 1, 'bytes' => 500];
save('report.json', measuredReportOf([['count' => 1, 'bytes' => 100]], [$derived], ['memory' => pictureOf(3000)]));
prepare('cowtrace report report.json --derived --format pprof >out.pb.gz');
top('-unit=B');
top('-unit=B -sample_index=inuse_space');

saveHostileReport('hostile.json');
prepare('cowtrace report hostile.json -o hostile.pprof');
echo output('go tool pprof -top -unit=B hostile.pprof | grep -o "of .* total"');
?>
--EXPECT--
Type: alloc_space
7420920B 7420920B Stock::set()
37032B 37032B Acme\largest()
0 24688B bestSeller()
0 7384000B restock()
0 7457952B {main} in app.php

Type: alloc_objects
201 201 Stock::set() /srv/shop/src/Stock.php:14
3 3 Acme\largest() /srv/shop/vendor/acme/lists.php:9
0 2 bestSeller() /srv/shop/app.php:19
0 200 restock() /srv/shop/app.php:13
0 200 {main} in app.php /srv/shop/app.php:23
0 1 {main} in app.php /srv/shop/app.php:24
0 2 {main} in app.php /srv/shop/app.php:27
0 1 {main} in app.php /srv/shop/app.php:28

Type: alloc_space
500B 500B split()
100B 100B Stock::set()

Type: inuse_space
3000B 3000B Stock::set()
0 3000B restock()
0 3000B {main} in app.php

of 7457952B total
