<?php

declare(strict_types=1);

namespace Cowtrace\Page;

/**
 * The chart of memory over time. Its points are shares of the run's time and of the peak.
 *
 * @phpstan-import-type Heap from Shapes
 */
final class Timeline
{
    /**
     * @param Heap $heap
     * @return ?array<string, mixed> null if the report has no timeline
     */
    public static function of(array $heap): ?array
    {
        $points = $heap['timeline'] ?? [];
        $end = max([0, ...array_column($points, 'cpu_seconds')]);
        $top = max([0, ...array_column($points, 'high')]);
        if ($end <= 0 || $top <= 0) {
            return null;
        }
        $share = static fn (int|float $value, int|float $whole): float => round(min(1, $value / $whole), 4);
        $times = $heap['history']['cpu_seconds'] ?? [];
        return [
            'end' => Figure::of('seconds', $end),
            'top' => Figure::of('bytes', $top),
            'points' => array_map(static fn (array $point): array => [
                $share($point['cpu_seconds'], $end), $share($point['low'], $top), $share($point['high'], $top),
            ], $points),
            'pictured' => isset($heap['pictured_at']) ? $share($heap['pictured_at']['cpu_seconds'], $end) : null,
            'paths' => array_map(static fn (array $path): array => [
                'name' => $path['path'],
                'most' => Figure::of('bytes', max([0, ...$path['bytes']])),
                'points' => array_map(
                    static fn (int|float $time, int $index): array
                        => [$share($time, $end), $share($path['bytes'][$index] ?? 0, $top)],
                    $times,
                    array_keys($times)
                ),
            ], $heap['history']['paths'] ?? []),
        ];
    }
}
