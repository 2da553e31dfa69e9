<?php

// An event loop runs the oldest waiting timer on each tick.

declare(strict_types=1);

final class TimerQueue
{
    public function __construct(private array $waiting)
    {
    }

    public function next(): int
    {
        return array_shift($this->waiting); // COPY
    }
}

function runTicks(TimerQueue $timers): int
{
    $checksum = 0;
    for ($tick = 0; $tick < 200; $tick++) {
        $checksum += $tick * $timers->next();
    }

    return $checksum;
}

echo runTicks(new TimerQueue(range(1, 2000))), "\n";
