<?php

// Makes the set once.

declare(strict_types=1);

$scale = (float) ($argv[1] ?? 1);

$count = (int) (4000 * $scale);
$allowed = array_map(static fn (int $id): string => 'user-' . $id * 3, range(1, $count));
$found = 0;
$set = array_flip($allowed);
for ($id = 0; $id < $count; $id++) {
    $found += (int) isset($set["user-$id"]);
}
echo $found, "\n";
