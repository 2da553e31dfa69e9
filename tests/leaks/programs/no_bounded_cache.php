<?php

// A cache drops its oldest entry once it is full.

declare(strict_types=1);

final class Cache
{
    public static array $entries = [];
}

for ($id = 0; $id < 3000; $id++) {
    Cache::$entries["key $id"] = str_pad("value $id", 999);
    unset(Cache::$entries['key ' . ($id - 1500)]);
}
