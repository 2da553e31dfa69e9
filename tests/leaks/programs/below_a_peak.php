<?php

// One early job sets the peak.

declare(strict_types=1);

final class Events
{
    public static array $seen = [];
}

function handle(int $job): int
{
    $work = range(1, $job === 5 ? 300000 : 500);
    Events::$seen[] = str_pad("job $job", 8000); // HERE

    return count($work);
}

for ($job = 0; $job < 200; $job++) {
    handle($job);
}
