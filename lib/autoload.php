<?php

declare(strict_types=1);

spl_autoload_register(static function (string $class): void {
    $prefix = 'Cowtrace\\';
    if (str_starts_with($class, $prefix)) {
        // pecl fills in its folder for data, where it puts the classes.
        $folder = str_starts_with('@data_dir@', '@') ? __DIR__ : '@data_dir@/cowtrace';
        $file = "$folder/" . strtr(substr($class, strlen($prefix)), '\\', '/') . '.php';
        if (is_file($file)) {
            require $file;
        }
    }
});
