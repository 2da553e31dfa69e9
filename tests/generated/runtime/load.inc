<?php

/** Loads what generated programs use. */

declare(strict_types=1);

require_once __DIR__ . '/functions.inc';
foreach (glob(__DIR__ . '/[A-Z]*.inc') as $class) {
    require_once $class;
}
unset($class);
