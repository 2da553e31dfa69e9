--TEST--
diff matches a closure in another folder, also under the long name that older reports hold
--FILE--
<?php

require __DIR__ . '/command.inc';

foreach (['one', 'two'] as $folder) {
    script("$folder/app.php", '$add = function (array $rows) { $rows[] = 1; }; $add($rows = range(1, 5000));');
    prepare("cd $folder && cowtrace run -o ../$folder.json app.php");
}
show('cowtrace diff one.json two.json | tail -n +2');

$sites = fn (string ...$names): array => array_map(fn (string $name): array => ['function' => $name], $names);
save('long.json', reportOf(...$sites('{closure:/srv/shop/app.php:5}', 'Stock::{closure:{closure:Stock::set():9}:12}')));
save('short.json', reportOf(...$sites('{closure}', 'Stock::{closure}')));
show('cowtrace diff long.json short.json | tail -n +2');
?>
--EXPECT--
> cowtrace diff one.json two.json | tail -n +2

No site changed.

Unchanged: 1 site.
> cowtrace diff long.json short.json | tail -n +2

No site changed.

Unchanged: 2 sites.
