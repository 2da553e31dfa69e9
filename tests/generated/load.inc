<?php

/** Loads the generator and the harness. The generator looks up which functions the runtime has. */

declare(strict_types=1);

require_once __DIR__ . '/runtime/functions.inc';
foreach (['generator', 'harness'] as $folder) {
    foreach (glob(__DIR__ . "/$folder/[A-Z]*.inc") as $file) {
        require_once $file;
    }
}
