<?php

/** Preloads the programs of the batch in the working directory. */

declare(strict_types=1);

array_map(opcache_compile_file(...), glob(getcwd() . '/[0-9]*.php'));
