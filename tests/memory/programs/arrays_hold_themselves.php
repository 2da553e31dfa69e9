<?php

// Each batch has a reference to itself, and there is no object in the cycle.

declare(strict_types=1);

function process(int $number): int
{
    $batch = ['body' => str_pad("batch $number", 50000)]; // MADE
    $batch['self'] = &$batch;

    return strlen($batch['body']);
}

$bytes = 0;
for ($i = 0; $i < 200; $i++) {
    $bytes += process($i);
}
echo $bytes, "\n";
