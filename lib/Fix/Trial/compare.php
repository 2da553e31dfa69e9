<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

// phpcs:disable PSR1.Files.SideEffects
// This runs inside the user's program, where SideBySide has put a call. It leaves its findings beside the stand-ins.

function compare(mixed $old, mixed $new): mixed
{
    static $process = null, $count = 0;
    if ($process !== getmypid()) {
        // The first is noted at once, as a process may end without shutting down.
        [$process, $count] = [getmypid(), -1];
        note('agreed', 1);
        register_shutdown_function(static function () use (&$count): void {
            note('agreed', $count);
            $count = 0;
        });
    }
    $count++;
    if (!same($old, $new)) {
        note('differed', 1);
    }
    return $new;
}

function note(string $name, int $times): void
{
    $folder = get_cfg_var('cowtrace.patches');
    is_string($folder) && file_put_contents("$folder/$name", "$times\n", FILE_APPEND);
}

/** As ===, but for NAN. */
function same(mixed $old, mixed $new): bool
{
    if ($old === $new || !is_array($old) || !is_array($new)) {
        return $old === $new || (is_float($old) && is_float($new) && is_nan($old) && is_nan($new));
    }
    return array_keys($old) === array_keys($new) && !in_array(false, array_map(same(...), $old, $new), true);
}

return __NAMESPACE__ . '\compare';
