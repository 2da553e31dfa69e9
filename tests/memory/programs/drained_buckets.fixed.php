<?php

// Each bucket is filled, and then all but its latest readings are removed.

declare(strict_types=1);

$buckets = [];
for ($sensor = 0; $sensor < 200; $sensor++) {
    $readings = [];
    for ($i = 0; $i < 2000; $i++) {
        $readings["t$i"] = $sensor + $i;
    }
    for ($i = 0; $i < 1990; $i++) {
        unset($readings["t$i"]);
    }
    $buckets[] = array_slice($readings, 0, null, true);
}
echo array_sum(array_map('array_sum', $buckets)), "\n";
