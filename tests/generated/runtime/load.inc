<?php

/** Loads what generated programs use. */

declare(strict_types=1);

foreach (['functions', 'Box', 'Evidence', 'Lender', 'Magic', 'Noisy', 'Offsets', 'Runner'] as $name) {
    require_once __DIR__ . "/$name.inc";
}
unset($name);
