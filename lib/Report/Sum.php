<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Failure;

/** Adds up the counters of two rows. */
final class Sum
{
    /**
     * Returns $a with $b's counters added. A sum with an unknown (null or absent) part is unknown.
     *
     * @param array<string, mixed> $a
     * @param array<string, mixed> $b
     * @param list<int|string> $keys
     * @return array<string, mixed>
     */
    public static function of(array $a, array $b, array $keys): array
    {
        foreach ($keys as $key) {
            if (!array_key_exists($key, $a) && !isset($b[$key])) {
                continue;
            }
            $a[$key] = is_numeric($a[$key] ?? null) && is_numeric($b[$key] ?? null) ? $a[$key] + $b[$key] : null;
            if (is_float($a[$key]) && $a[$key] >= PHP_INT_MAX) {
                throw new Failure("the reports' \"$key\" add up to more than a report can hold");
            }
        }
        return $a;
    }
}
