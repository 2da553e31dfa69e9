<?php

// The second batch is nearly full at the end.

declare(strict_types=1);

final class Writer
{
    public static array $batch = [];
}

for ($id = 0; $id < 2950; $id++) {
    Writer::$batch[] = str_pad("row $id", 999);
    if (count(Writer::$batch) === 1500) {
        Writer::$batch = [];
    }
}
