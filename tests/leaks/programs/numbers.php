<?php

// Only numbers are kept, so all of the leak is one table that doubles.

declare(strict_types=1);

final class Metrics
{
    public static array $sizes = [];
}

for ($job = 0; $job < 100000; $job++) {
    Metrics::$sizes[] = strlen("job $job"); // HERE
}
