--TEST--
diff lists derived sites, the peak and the retainers that grew, and never takes "not measured" for 0
--FILE--
<?php

require __DIR__ . '/command.inc';

$split = fn (int $count): array => ['via' => 'preg_split', 'type' => 'string', 'count' => $count, 'bytes' => 2048 * $count];
save('before.json', measuredReportOf([], [$split(1)], [
    'memory' => pictureOf(1 << 20, ['$cache', 500_000], ['$jobs', 1024], ['$jobs[...]', 0, 1], ['$gone', 9000]),
]));
save('after.json', measuredReportOf([], [$split(3)], [
    'run' => ['peak_bytes' => 2 << 20],
    'memory' => pictureOf(2 << 20, ['$cache', 500_100], ['$new', 20_480], ['$jobs', 1_049_600], ['$jobs[...]', 1_024_000, 2]),
]));
show('cowtrace diff before.json after.json');
save('old.json', reportOf());
show('cowtrace diff old.json after.json');
?>
--EXPECT--
> cowtrace diff before.json after.json
cowtrace: 0 B in 0 copies before, 0 B in 0 copies after (+0 B)
Derived values: 2.0 KB in 1 copy before, 6.0 KB in 3 copies after (+4.0 KB)
Peak: 1.0 MB before, 2.0 MB after (+1.0 MB)

Retainers that grew:
     +1.0 MB  $jobs (now 1.0 MB)
  +1000.0 KB    $jobs[...] (now 1000.0 KB)
    +20.0 KB  $new (now 20.0 KB)

Grew (derived):
  +4.0 KB  2.0 KB in 1 copy -> 6.0 KB in 3 copies
    src/Stock.php:14  Stock::set()  string $counts (preg_split)
    Do less.
> cowtrace diff old.json after.json
cowtrace: 0 B in 0 copies before, 0 B in 0 copies after (+0 B)
Not measured in one of the runs, so not compared: derived values, the peak, retainers.

No site changed.
