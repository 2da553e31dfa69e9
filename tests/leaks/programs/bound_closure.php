<?php

// A closure binds $this and never uses it.

declare(strict_types=1);

final class Module
{
    public static array $loaders = [];

    public function __construct(private string $settings)
    {
        self::$loaders[] = fn (string $class): bool => class_exists($class); // HERE
    }
}

for ($boot = 0; $boot < 200; $boot++) {
    new Module(str_pad("boot $boot", 8000));
}
