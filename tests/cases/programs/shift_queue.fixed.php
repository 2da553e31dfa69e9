<?php

// An event loop runs the oldest waiting timer on each tick.

declare(strict_types=1);

final class TimerQueue
{
    private int $head = 0;

    public function __construct(private array $waiting)
    {
    }

    public function next(): int
    {
        return $this->waiting[$this->head++];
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
