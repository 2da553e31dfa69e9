--TEST--
diff lists the sites that grew, came, shrank and went
--FILE--
<?php

require __DIR__ . '/command.inc';

$site = fn (string $function, int $line, int $count): array
    => ['function' => $function, 'line' => $line, 'count' => $count, 'bytes' => 1024 * $count];
save('before.json', reportOf($site('grows', 10, 1), $site('shrinks', 20, 9), $site('goes', 30, 2), $site('stays', 40, 5)));
save('after.json', reportOf($site('grows', 20, 4), $site('shrinks', 30, 8), $site('comes', 60, 7), $site('stays', 50, 5)));
show('cowtrace diff before.json after.json');

echo "\nA third look-alike line, above two that have moved:\n";
save('before.json', reportOf($site('f', 10, 1), $site('f', 11, 2)));
save('after.json', reportOf($site('f', 10, 3), $site('f', 11, 1), $site('f', 12, 2)));
show('cowtrace diff before.json after.json');
?>
--EXPECT--
> cowtrace diff before.json after.json
cowtrace: 17.0 KB in 17 copies before, 24.0 KB in 24 copies after (+7.0 KB)

Grew:
  +3.0 KB  1.0 KB in 1 copy -> 4.0 KB in 4 copies
    src/Stock.php:20  grows()  array $counts (ASSIGN_DIM)
    Do less.

Came:
  +7.0 KB  7.0 KB in 7 copies
    src/Stock.php:60  comes()  array $counts (ASSIGN_DIM)
    Do less.

Shrank:
  -1.0 KB  9.0 KB in 9 copies -> 8.0 KB in 8 copies
    src/Stock.php:30  shrinks()  array $counts (ASSIGN_DIM)

Went:
  -2.0 KB  2.0 KB in 2 copies
    src/Stock.php:30  goes()  array $counts (ASSIGN_DIM)

Unchanged: 1 site.

A third look-alike line, above two that have moved:
> cowtrace diff before.json after.json
cowtrace: 3.0 KB in 3 copies before, 6.0 KB in 6 copies after (+3.0 KB)

Came:
  +3.0 KB  3.0 KB in 3 copies
    src/Stock.php:10  f()  array $counts (ASSIGN_DIM)
    Do less.

Unchanged: 2 sites.
