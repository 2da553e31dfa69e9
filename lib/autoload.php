<?php

declare(strict_types=1);

// pecl fills in its folder for data, where it puts the classes. It would warn of a closure with a body here.
// As a parameter, $file is not captured, which would show as a copy in a traced test suite.
spl_autoload_register(static fn (string $class, string $file = ''): bool => str_starts_with($class, 'Cowtrace\\')
    && is_file($file = (str_starts_with('@data_dir@', '@') ? __DIR__ : '@data_dir@/cowtrace')
        . strtr(strstr($class, '\\'), '\\', '/') . '.php')
    && require $file);
