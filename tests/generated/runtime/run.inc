<?php

/** Usage: php run.inc SEED..., in the folder of a batch. Programs are required here to get the global scope. */

declare(strict_types=1);

namespace Cowtrace\Tests\Generated;

require __DIR__ . '/load.inc';

Runner::open(array_slice($argv, 1));
while (Runner::start()) {
    require Runner::file();
    Runner::finish();
}
Runner::crash();
