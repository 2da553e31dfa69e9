<?php

// Sets the report's estimated_seconds beside the time that the same copies really take.
// usage: php -d extension="$(scripts/build)" -d memory_limit=-1 bench/estimates.php

declare(strict_types=1);

/** @param array<int|string, mixed>|string $value */
function copyRepeatedly(array|string $value, int $times): void
{
    for ($i = 0; $i < $times; $i++) {
        $copy = $value;
        $copy[0] = 'x';
    }
}

/** @param array<int|string, mixed>|string $value */
function compare(string $name, array|string $value, int $size): void
{
    $times = max(3, intdiv(2_000_000, $size + 20));
    $fastest = INF;
    for ($round = 0; $round < 7; $round++) {
        $start = hrtime(true);
        copyRepeatedly($value, $times);
        $fastest = min($fastest, (hrtime(true) - $start) / 1e9);
    }
    $estimate = cowtrace_measure(fn () => copyRepeatedly($value, $times))['totals']['estimated_seconds'];
    $each = $fastest / $times * 1e9;
    printf("| %s of %s | %.0f ns | %.2f |\n", $name, number_format($size), $each, $estimate / $fastest);
}

echo "| copy | measured | estimate / measured |\n| --- | --- | --- |\n";
foreach ([4, 100, 2000, 50_000, 1_000_000] as $size) {
    $keys = range(0, $size - 1);
    compare('list', $keys, $size);
    $words = array_map(fn (int $key): string => "key $key", array_slice($keys, 1));
    compare('map', [0] + array_combine($words, $words), $size);
}
foreach ([20, 2000, 200_000, 10_000_000] as $size) {
    compare('string', str_repeat('a', $size), $size);
}
