<?php

declare(strict_types=1);

if (getenv('USE_ZEND_ALLOC') === '0') {
    exit("skip needs PHP's own allocator");
}
