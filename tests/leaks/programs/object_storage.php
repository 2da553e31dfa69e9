<?php

// An SplObjectStorage keeps every object that it has seen.

declare(strict_types=1);

final class Tracker
{
    public function __construct(private SplObjectStorage $seen = new SplObjectStorage())
    {
    }

    public function track(object $message): void
    {
        $this->seen[$message] = true; // HERE
    }
}

function work(Tracker $tracker): void
{
    for ($job = 0; $job < 1500; $job++) {
        $tracker->track((object) ['body' => str_pad("job $job", 600)]);
    }
}

work(new Tracker());
