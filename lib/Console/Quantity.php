<?php

declare(strict_types=1);

namespace Cowtrace\Console;

use Cowtrace\Php\Extension;

/**
 * Sizes and counts, as people type and read them. A kilobyte is 1,024 bytes, as in php.ini.
 * The extension does the rounding; without it, figures are given exactly.
 */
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
        return Extension::isLoaded() ? cowtrace_format('bytes', $bytes) : self::of($bytes, 'byte');
    }

    /** "+1.5 KB" or "-16 B". */
    public static function change(int $bytes): string
    {
        return ($bytes < 0 ? '-' : '+') . self::size(abs($bytes));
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

    public static function sizes(int $before, int $after): string
    {
        return self::size($before) . ' to ' . self::size($after);
    }
}
