<?php

// Each job keeps a closure that is bound to the job, so no finished job is freed.

declare(strict_types=1);

final class Job
{
    private Closure $onDone;

    public function __construct(public string $payload)
    {
        $this->onDone = static fn (): int => 1;
    }

    public function run(): int
    {
        return ($this->onDone)();
    }
}

$done = 0;
for ($i = 0; $i < 200; $i++) {
    $payload = str_pad("job $i", 50000);
    $done += (new Job($payload))->run();
}
echo $done, "\n";
