<?php

// A log is one string.

declare(strict_types=1);

final class Log
{
    private string $text = '';

    public function add(string $line): void
    {
        $this->text .= $line; // HERE
    }
}

function work(Log $log): void
{
    for ($job = 0; $job < 1500; $job++) {
        $log->add(str_pad("job $job", 999));
    }
}

work(new Log());
