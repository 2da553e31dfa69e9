<?php

declare(strict_types=1);

namespace Cowtrace\Testing;

use Cowtrace\Report\Budget;
use Cowtrace\Report\Excused;

/**
 * Holds one call against a budget. Each function says how it went over, or returns null.
 * All but the call itself is kept out of an enclosing trace.
 */
final class Measurement
{
    /** @param ?int $bytes null to allow no copy at all */
    public static function copiesOver(?int $bytes, callable $work): ?string
    {
        if (!extension_loaded('cowtrace')) {
            return Outcome::NOT_LOADED;
        }
        return cowtrace_untraced([self::class, 'judgeCopies'], self::measure($work, false), $bytes);
    }

    public static function peakOver(int $bytes, callable $work): ?string
    {
        if (!extension_loaded('cowtrace')) {
            return Outcome::NOT_LOADED;
        }
        // An enclosing trace knows the lines of older blocks too.
        $earlier = cowtrace_untraced([self::class, 'frameworkBytesNow']);
        $entry = 0;
        $report = self::measure($work, true, $entry);
        return cowtrace_untraced([self::class, 'judgePeak'], $report, $entry, $earlier, $bytes);
    }

    /**
     * @param int $entry is set to the memory in use just before the call
     * @return array<string, mixed>
     */
    private static function measure(callable $work, bool $memory, int &$entry = 0): array
    {
        $setting = ini_set('cowtrace.memory', $memory ? '1' : '0');
        try {
            $entry = memory_get_usage();
            return cowtrace_measure($work);
        } finally {
            $setting === false || ini_set('cowtrace.memory', $setting);
        }
    }

    /** @param array<string, mixed> $report */
    private static function judgeCopies(array $report, ?int $bytes): ?string
    {
        // Any budget would hold there.
        if ($report['coverage']['arrays'] === 'none') {
            return 'cowtrace cannot see array copies in this PHP. Set cowtrace.mode=full.';
        }
        $report = Excused::withoutStacks(
            Excused::withoutClosureTables($report),
            static fn (array $site, array $stack): bool => Framework::ran($site, $stack, $report['frames']),
        );
        return $bytes === null
            ? self::excess(Budget::ofCopies($report, 0), $report, 'count')
            : self::excess(Budget::ofBytes($report, $bytes), $report, 'bytes');
    }

    /** @param array<string, mixed> $report */
    private static function judgePeak(array $report, int $entry, int $earlier, int $bytes): ?string
    {
        if (!isset($report['memory']['peak_bytes'])) {
            return 'cowtrace cannot follow the memory in this PHP. Set cowtrace.mode to full or light.';
        }
        $excused = max(0, Framework::allocated($report['memory']['lines'], $report['frames']) - $earlier);
        $peak = max(0, $report['memory']['peak_bytes'] - $entry - $excused);
        return self::excess(Budget::ofPeak($peak, $bytes), $report, 'time');
    }

    private static function frameworkBytesNow(): int
    {
        $heap = cowtrace_heap();
        return Framework::allocated($heap['lines'], $heap['frames']);
    }

    /** @param array<string, mixed> $report */
    private static function excess(Budget $budget, array $report, string $sort): ?string
    {
        return $budget->holds
            ? null
            : "$budget->sentence.\n\n"
                . cowtrace_summary(self::withoutOwnFrames($report), sort: $sort, derived: $sort === 'time');
    }

    /**
     * @param array<string, mixed> $report
     * @return array<string, mixed>
     */
    private static function withoutOwnFrames(array $report): array
    {
        $own = array_keys(array_filter(
            $report['frames'],
            static fn (array $frame): bool => $frame['function'] === 'cowtrace_measure'
                || str_starts_with($frame['file'] ?? '', dirname(__DIR__) . '/'),
        ));
        foreach ($report['sites'] as $index => $site) {
            foreach ($site['stacks'] as $number => $stack) {
                $kept = array_values(array_diff($stack['frames'], $own));
                $report['sites'][$index]['stacks'][$number]['frames'] = $kept;
            }
        }
        return $report;
    }
}
