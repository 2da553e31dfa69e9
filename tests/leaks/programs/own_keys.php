<?php

// Each object is kept under its own id, so a WeakMap would free none.

declare(strict_types=1);

final class Seen
{
    public static array $byId = [];

    public function __construct(public string $text)
    {
    }
}

for ($job = 0; $job < 1500; $job++) {
    $object = new Seen(str_pad("job $job", 999));
    Seen::$byId[spl_object_id($object)] = $object; // HERE
}
