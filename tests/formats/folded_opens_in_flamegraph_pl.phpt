--TEST--
flamegraph.pl reads the folded stacks, by bytes and by count
--FILE--
<?php

require __DIR__ . '/../command/command.inc';
require __DIR__ . '/../command/hostile.inc';

function boxes(string $options): array
{
    $svg = output("cowtrace report $options --format folded | perl /usr/share/perl5/Devel/NYTProf/flamegraph.pl --minwidth 0");
    echo str_starts_with($svg, '<?xml') ? '' : $svg;
    preg_match_all('~<title>(.*) \(([\d,]+) samples~', $svg, $boxes);
    $rows = array_map(fn (string $name, string $weight): string => "$weight $name", $boxes[1], $boxes[2]);
    rsort($rows);
    return $rows;
}

show('cowtrace report $SAMPLE --format folded');
echo implode("\n", preg_grep('/all$|restock/', [...boxes('$SAMPLE'), ...boxes('$SAMPLE --weight count')])), "\n";

saveHostileReport('hostile.json');
echo count(boxes('$SAMPLE')), ' boxes, and with hostile names ', count(boxes('hostile.json')), "\n";

echo "Copies with no stack or no site still count:\n";
save('dropped.json', array_replace_recursive(reportOf(['bytes' => 30]), ['totals' => ['dropped_copies' => 1, 'dropped_bytes' => 12]]));
show('cowtrace report dropped.json --format folded');
?>
--EXPECT--
> cowtrace report $SAMPLE --format folded
{main} in app.php;Acme\largest();array $numbers (rsort) at vendor/acme/lists.php:9 12344
{main} in app.php;Stock::set();array $counts (ASSIGN_DIM) at src/Stock.php:14 36920
{main} in app.php;bestSeller();Acme\largest();array $numbers (rsort) at vendor/acme/lists.php:9 24688
{main} in app.php;restock();Stock::set();array $counts (ASSIGN_DIM) at src/Stock.php:14 7384000
7,457,952 all
7,384,000 restock()
204 all
200 restock()
12 boxes, and with hostile names 12
Copies with no stack or no site still count:
> cowtrace report dropped.json --format folded
Stock::set();array $counts (ASSIGN_DIM) at src/Stock.php:14 30
[sites that found no room] 12
