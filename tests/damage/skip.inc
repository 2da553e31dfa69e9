<?php

declare(strict_types=1);

if (PHP_INT_SIZE !== 8 || !@fopen('/proc/self/mem', 'r+')) {
    exit('skip needs a 64-bit PHP that may write to /proc/self/mem');
}
