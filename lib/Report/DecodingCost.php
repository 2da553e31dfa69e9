<?php

declare(strict_types=1);

namespace Cowtrace\Report;

use Cowtrace\Console\Quantity;

/** Tells from a JSON text's punctuation whether decoding it could exhaust memory, which PHP cannot survive. */
final class DecodingCost
{
    /** What PHP allocates for each, in bytes: a map, a list, a slot, a key's bucket, and half a short string. */
    private const BYTES = ['{' => 376, '[' => 216, ',' => 16, ':' => 24, '"' => 16];

    /** The densest part of a report, a stack of one frame, takes about 19 times its size. */
    private const MOST_TIMES_THE_TEXT = 24;

    /** No text that takes less is refused for its shape, so the reader can name its fault. */
    private const HARMLESS_BYTES = 64 * 1024 * 1024;

    /** Why the text must not be decoded, or null. */
    public static function objection(string $text): ?string
    {
        $counts = count_chars($text, 1);
        $bytes = strlen($text);
        foreach (self::BYTES as $mark => $each) {
            $bytes += ($counts[ord($mark)] ?? 0) * $each;
        }
        return match (true) {
            $bytes <= self::HARMLESS_BYTES => null,
            $bytes > strlen($text) * self::MOST_TIMES_THE_TEXT
                => 'is damaged, or not a cowtrace report: it has far more lists and objects than a report of its size',
            $bytes > self::addressSpaceLeft()
                => 'needs about ' . Quantity::size($bytes) . ' of memory to be read, and `ulimit -v` leaves less',
            default => null,
        };
    }

    private static function addressSpaceLeft(): int
    {
        $facts = @file_get_contents('/proc/self/limits') . @file_get_contents('/proc/self/status');
        return preg_match('/^Max address space +(\d+).*^VmSize:\s+(\d+) kB/ms', $facts, $found) === 1
            ? (int) $found[1] - (int) $found[2] * 1024
            : PHP_INT_MAX;
    }
}
