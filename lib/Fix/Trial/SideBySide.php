<?php

declare(strict_types=1);

namespace Cowtrace\Fix\Trial;

/** Runs the old and the new form of a statement in one program, and compares their results each time. */
final class SideBySide
{
    /** Code that compares two expressions, in this order, and has the value of the second. */
    public static function call(string $old, string $new): string
    {
        $load = 'require ' . var_export(__DIR__ . '/compare.php', true);
        $name = var_export(__NAMESPACE__ . '\compare', true);
        return "(\\function_exists($name) ? $name : $load)($old, $new)";
    }

    /** After a run: how often the results were the same, or null if they ever differed. */
    public static function agreements(StandIns $standIns): ?int
    {
        return is_file("$standIns->folder/differed") ? null : (int) array_sum(@file("$standIns->folder/agreed") ?: []);
    }
}
