<?php

// Each batch has a reference to itself, and there is no object in the cycle.

declare(strict_types=1);

function process(int $number): int
{
    $batch = ['body' => str_pad("batch $number", 50000)];
    $batch['self'] = &$batch;

    $length = strlen($batch['body']);
    unset($batch['self']);

    return $length;
}

$bytes = 0;
for ($i = 0; $i < 200; $i++) {
    $bytes += process($i);
}
echo $bytes, "\n";
