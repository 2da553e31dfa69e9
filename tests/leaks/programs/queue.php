<?php

// Nothing takes from an SplQueue.

declare(strict_types=1);

final class Outbox
{
    public static SplQueue $pending;
}

Outbox::$pending = new SplQueue();
for ($job = 0; $job < 1500; $job++) {
    Outbox::$pending->enqueue(str_pad("mail $job", 999)); // HERE
}
