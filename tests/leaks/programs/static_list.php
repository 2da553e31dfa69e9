<?php

// Each job is remembered in a static list.

declare(strict_types=1);

final class Audit
{
    public static array $seen = [];
}

for ($job = 0; $job < 1500; $job++) {
    Audit::$seen[] = str_pad("job $job", 999); // HERE
}
echo count(Audit::$seen), "\n";
