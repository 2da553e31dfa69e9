--TEST--
callgrind_annotate reads the export: totals, inclusive costs and source lines
--FILE--
<?php

require __DIR__ . '/../command/command.inc';
require __DIR__ . '/../command/hostile.inc';

function annotate(string $options, string $rows): void
{
    $text = output("cd \$SHOP && callgrind_annotate --show-percs=no --threshold=100 $options \$OLDPWD/out.callgrind");
    $lines = preg_replace(['/^ +/', '/ +/'], ['', ' '], preg_grep("/$rows|WARNING|status/", explode("\n", $text)));
    // Rows of equal cost, and annotated files, come in the order of a Perl hash.
    rsort($lines);
    echo implode("\n", $lines), "\n\n";
}

prepare('cowtrace report $SAMPLE -o out.callgrind');
annotate('--auto=no', '^ *[1-9]');
annotate('--auto=no --inclusive=yes', '^ *[1-9]');
annotate('--auto=yes', '^ *[1-9].*;$');

echo "Recursion counts a copy once:\n";
script('deep.php', 'function down($n, $a) { $n ? down($n - 1, $a) : $a[0] = 0; } down(5, range(1, 1000));');
prepare('cowtrace run -o out.callgrind deep.php');
annotate('--auto=no --inclusive=yes --show=Copies', '^ *[1-9]');

echo "Hostile names:\n";
saveHostileReport('hostile.json');
prepare('cowtrace report hostile.json -o out.callgrind');
annotate('--auto=no', '^ *[1-9].*(TOTALS|Stock::set)');
?>
--EXPECT--
7,457,952 204 PROGRAM TOTALS
7,420,920 201 src/Stock.php:Stock::set
37,032 3 vendor/acme/lists.php:Acme\largest

7,457,952 204 app.php:{main}
7,457,952 204 PROGRAM TOTALS
7,420,920 201 src/Stock.php:Stock::set
7,384,000 200 app.php:restock
37,032 3 vendor/acme/lists.php:Acme\largest
24,688 2 app.php:bestSeller

7,420,920 201 $counts[$item] = $count;
37,032 3 rsort($numbers);

Recursion counts a copy once:
1 deep.php:{main}
1 deep.php:down
1 PROGRAM TOTALS

Hostile names:
7,457,952 204 PROGRAM TOTALS
7,420,920 201 src/Stock.php(1) </script><script>document.title='owned'</script><img src=x>;a\x0Afn=b\x1B[31m\xC2\x9B\xE2\x80\xAE{0}[a](b):(1) </script><script>document.title='owned'</script><img src=x>;a\x0Afn=b\x1B[31m\xC2\x9B\xE2\x80\xAE{0}[a](b)Stock::set

