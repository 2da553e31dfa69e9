<?php

declare(strict_types=1);

namespace Cowtrace\Console;

/** Sizes, counts and shares, as people type and read them. A kilobyte is 1,024 bytes, as in php.ini. */
final class Quantity
{
    private const UNITS = ['B', 'KB', 'MB', 'GB', 'TB'];
    private const DECIMAL = '(\d+(?:\.\d+)?|\.\d+)';

    /** A comma is refused, since "1,500 MB" means different things in different countries. */
    public static function parseSize(string $text): ?int
    {
        if (!preg_match('/^\s*' . self::DECIMAL . '\s*(?:([kmgt])(?:i?b)?|b|bytes?)?\s*$/iu', $text, $parts)) {
            return null;
        }
        $power = array_search(strtoupper($parts[2] ?? '') . 'B', self::UNITS, true);
        $bytes = $parts[1] * 1024 ** $power;
        $splitsAByte = $power === 0 && str_contains($parts[1], '.');
        return $bytes < PHP_INT_MAX && !$splitsAByte ? (int) $bytes : null;
    }

    public static function parseCount(string $text): ?int
    {
        return preg_match('/^\s*(\d{1,18}|\d{1,3}([,_]\d{3}){1,5})\s*$/', $text)
            ? (int) str_replace([',', '_'], '', $text)
            : null;
    }

    public static function parsePercent(string $text): ?float
    {
        return preg_match('/^\s*' . self::DECIMAL . '\s*%?\s*$/u', $text, $parts) ? (float) $parts[1] : null;
    }

    public static function size(int $bytes): string
    {
        $power = 0;
        while ($bytes / 1024 ** $power >= 1023.95 && isset(self::UNITS[$power + 1])) {
            $power++;
        }
        return sprintf($power === 0 ? '%d %s' : '%.1f %s', $bytes / 1024 ** $power, self::UNITS[$power]);
    }

    public static function of(int $count, string $one, ?string $many = null): string
    {
        return number_format($count) . ' ' . ($count === 1 ? $one : $many ?? "{$one}s");
    }

    /**
     * "7.0 MB in 200 copies", for a site or a stack.
     *
     * @param array{bytes: int, count: int} $cost
     */
    public static function cost(array $cost): string
    {
        return self::size($cost['bytes']) . ' in ' . self::of($cost['count'], 'copy', 'copies');
    }

    /** @param array{bytes: int, copies: int} $totals */
    public static function total(array $totals): string
    {
        return self::cost(['bytes' => $totals['bytes'], 'count' => $totals['copies']]);
    }

    public static function share(int $part, int $whole): string
    {
        $percent = 100 * $part / max(1, $whole);
        return $percent > 0 && $percent < 1 ? '<1%' : round($percent) . '%';
    }
}
