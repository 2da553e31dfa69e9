<?php

declare(strict_types=1);

if (getenv('USE_ZEND_ALLOC') === '0') {
    exit('skip too slow under a memory checker, which runs a_few_programs_run_under_any_allocator instead');
}
